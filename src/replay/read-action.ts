import * as z from "zod";
import { ACTIONS, type Action } from "../engine/actions/action.ts";
import { LIMITS } from "../scenario/limits.ts";
import { Findings } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { cell, list, oneOf } from "../scenario/schema/fields.ts";
import { parse } from "../scenario/schema/parse.ts";

// Checks an action that a program has given.

const actionType = z.object({ do: oneOf("action", ACTIONS) }, 'must be an action, such as {do: "stand-up"}');

const target = z.string("must be a creature's id");

const ability = z.union([z.string(), z.int()]).optional();

const ACTION_DETAILS = {
  walk: z.object({
    to: cell,
    path: list("cells", cell, LIMITS.waypoints).optional(),
    climb: z.boolean().optional(),
    shut: z.boolean().optional(),
  }),
  attack: z
    .object({ target: target.optional(), to: cell.optional(), with: ability })
    .refine((one) => (one.target === undefined) !== (one.to === undefined), {
      path: ["target"],
      message: 'must be a creature\'s id, unless "to" aims the attack at a cell',
    }),
  cure: z.object({ target, with: ability }),
  "first-aid": z.object({ target }),
  teleport: z.object({ to: cell }),
  "pick-up": z.object({ target }),
  "put-down": z.object({ to: cell.optional() }),
  escort: z.object({ target }),
  rope: z.object({ target }),
  "let-go": z.object({ target }),
  brace: z.object({}),
  dig: z.object({ target }),
  "stand-up": z.object({}),
  "put-out": z.object({}),
  "get-out": z.object({}),
  defend: z.object({}),
} satisfies Record<Action["do"], z.ZodType>;

export function readAction(scenario: Scenario, given: unknown): Action {
  const findings = new Findings(scenario.file);
  const type = parse(actionType, given, ["action"], findings);
  return { ...type, ...parse<object>(ACTION_DETAILS[type.do], given, ["action"], findings) } as Action;
}
