import { compilePeril } from "../../engine/perils/peril.ts";
import { compileEffect } from "../../engine/perils/steps.ts";
import type { FunnelKind } from "../../rules/ruleset.ts";
import { devilOf } from "../../scenario/compile/devils.ts";
import { hasThings } from "../fight.ts";
import type { Idiom } from "../idiom.ts";
import { type Entry, entry, present, sentences } from "../model.ts";
import { moveWords, spreadWords } from "./moves.ts";
import { type Additions, effectWords, outcomeName, perilWords, sizeWords } from "./perils.ts";
import { belowWords, breakingWords, facesWords } from "./shape.ts";
import { mayMeet, type Subject } from "./subject.ts";

// What a hazard that travels has in its stat block, and does on its turn.

type Funnel = Subject<FunnelKind>;

export function additionsOf({ idiom, kind }: Pick<Funnel, "idiom" | "kind">): Additions {
  const { carries, holds, escapable, clings, dodged, safeFor } = kind;
  const until = escapable ? "it breaks free" : holds ? "it is let go" : "the start of its turn";
  const again = clings && "It faces this again at the start of the hazard's next move, wherever it is.";
  return {
    hit:
      carries || clings
        ? (effect) =>
            carries
              ? sentences(`Held and carried along until ${until}.`, effect && `Then: ${effect}`, again)
              : sentences(effect, again)
        : undefined,
    miss: sentences(
      dodged && "It dodges to the nearest free place outside the whole sweep, if it can move.",
      safeFor && `It is then safe from this hazard for ${idiom.time(safeFor)}.`,
    ),
  };
}

function heldWords({ idiom, kind }: Funnel): string {
  const { carries, holds, escapable, whileHeld, check, dc } = kind;
  if (!carries || !(holds || escapable || whileHeld)) return "";
  const harm = effectWords(idiom, compileEffect(whileHeld ?? {}));
  return sentences(
    harm && `At the start of each of its turns: ${harm}`,
    escapable && check && dc !== undefined
      ? `It can spend its turn on a ${idiom.check({ check, dc })} to break free.`
      : holds && `It is held for ${idiom.time(holds)}, and can act only on the last of those turns.`,

    !kind.throw && "It comes down in the nearest free place outside the hazard.",
  );
}

const SHELTERS = { cellar: "One who is wholly in a cellar is safe.", roof: "One who is wholly under a roof is safe." };

function sparesWords(subject: Funnel): string {
  const { idiom, kind, peril } = subject;
  const { shelter = idiom.rules.funnelShelter, height, gear } = kind;
  const hasCover = mayMeet(subject, ({ scenario: { map } }) => map.cellars.length + map.roofs.length);
  return sentences(
    sizeWords(idiom, peril),
    kind.onlySmaller && `It leaves alone a creature that covers as many ${idiom.cells} as it does.`,
    height && `It passes below ${belowWords(idiom, height)}.`,
    gear && `One who has ${gear} gear is safe.`,
    hasCover && (shelter === "nothing" ? "No roof or cellar keeps it off." : SHELTERS[shelter]),
  );
}

const CROSSINGS = { fire: "across fire", snow: "through deep snow", sand: "across sand" };

function formEntries({ idiom, kind }: Funnel): (Entry | undefined)[] {
  return (kind.forms ?? []).map((form) => {
    const devil = devilOf(kind, form, idiom.book);
    return entry(
      `As a ${devil.name}`,
      perilWords(idiom, compilePeril(devil, idiom.rules), true, additionsOf({ idiom, kind: devil })),
      devil.mph !== undefined && `Its wind is ${devil.mph} mph.`,
      fadeWords(idiom, devil),
    );
  });
}

export function funnelEntries(subject: Funnel): Entry[] {
  const { peril, kind } = subject;
  const entering =
    kind.rollsOnEntry || !peril.test ? facesWords(subject) : `gets no roll: that is ${outcomeName(peril, "hit")}`;
  return present(
    entry("While held", heldWords(subject)),
    entry("Entering", `One who walks into it ends its turn there, and ${entering}.`),
    entry("Spares", sparesWords(subject)),
    ...formEntries(subject),
  );
}

function fadeWords(idiom: Idiom, { fade }: FunnelKind): string {
  if (!fade) return "";
  return `If it ends a move on no burning ${idiom.cell}, it is gone after ${idiom.dice(fade)} more moves, unless one of them ends on fire.`;
}

export function funnelTurn(subject: Funnel): Entry[] {
  const { idiom, kind } = subject;
  const { recharge, speed, spreads, mph, forms = [] } = kind;
  return present(
    entry(
      "Recharge",
      recharge &&
        `After a turn in which it has met anyone, it is harmless until a d6 shows ${recharge < 6 ? `${recharge} or more` : 6} here.`,
    ),
    entry("Move", moveWords(subject)),
    entry("Spread", spreadWords(subject)),
    entry(
      "Sweep",
      speed === 0
        ? `Each creature ${spreads ? "that it now covers" : "in it"} ${facesWords(subject)}.`
        : `Each creature that it covers on the way or at the start ${facesWords(subject)}, once, in the order reached.`,
    ),
    entry("Walls", breakingWords(subject)),
    entry(
      "Wreck",
      mph !== undefined &&
        mayMeet(subject, hasThings) &&
        `Test each building and object that it swept against its wind.${kind.stopsAtWalls ? " If a wall or an object has stopped it, also test all that are next to it at the end of the move." : ""}`,
    ),
    entry(
      "Change",
      ...forms.map(
        (form) => `After a move ${CROSSINGS[form]} it is a ${devilOf(kind, form, idiom.book).name} for good.`,
      ),
      forms.length > 0 && kind.carries && "It lets go of all whom it holds.",
    ),
    entry("Fade", fadeWords(idiom, kind)),
  );
}
