import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { capital } from "../../scenario/words.ts";
import { actorAt } from "../../table/actor.ts";
import { budgetOf } from "../../table/budget.ts";
import { type Offer, type Option, offersFor } from "../../table/offers.ts";
import type { AtTable } from "../../table/play.ts";
import { ruler } from "../board/measuring.ts";
import { ARROWS } from "../edit/tools/cursor.ts";
import { isHiding } from "../edit/tools/hide-tool.tsx";
import { aim, aimAndLookAt, confirmAim, startAiming, stopAiming } from "./aim.ts";
import { makeMove } from "./moves.ts";

/** The nearest have a button each, and the rest are in a list. */
const MOST_BUTTONS = 4;

/** The control that had the focus is about to go, and the rolls may be out of sight. */
function backToTheTop(): void {
  setTimeout(() => {
    if (aim.peek()) return;
    document.querySelector<HTMLElement>("#accept")?.focus({ preventScroll: true });
    document.querySelector("#accept")?.closest(".scroller")?.scrollTo(0, 0);
  });
}

/** Arrows move the aim, Escape drops it, and on the map Enter confirms it. */
export function aimByKeys(event: KeyboardEvent): void {
  const [now, arrow] = [aim.value, ARROWS.get(event.key)];
  if (!now) return;
  if (arrow) aimAndLookAt([now.to[0] + arrow[0], now.to[1] + arrow[1]]);
  else if (event.key === "Escape") stopAiming();
  else if (event.key === "Enter" && event.target instanceof HTMLCanvasElement) confirmAim();
  else return;
  event.preventDefault();
}

function Aiming(): JSX.Element {
  const confirm = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    confirm.current?.focus();
    return backToTheTop;
  }, []);
  const { name, to, words, warns, isAllowed } = aim.value ?? {};
  return (
    <div class="turn-offer">
      <p role="status" class={warns ? "warning" : undefined}>
        <b>
          {name} at {to?.join(", ")}.
        </b>{" "}
        {words}
      </p>
      <button
        ref={confirm}
        type="button"
        class="worded"
        aria-disabled={!isAllowed}
        onClick={confirmAim}
        onKeyDown={aimByKeys}
      >
        Do it there
      </button>
      <button type="button" class="worded" onClick={stopAiming} onKeyDown={aimByKeys}>
        Stop aiming
      </button>
      <p class="note">Pick a cell on the map, or use the arrow keys.</p>
    </div>
  );
}

function Row({ offer: { name, notes, options, refusal } }: { offer: Offer }): JSX.Element {
  const near = options.filter(({ isUnlikely }) => !isUnlikely).slice(0, MOST_BUTTONS);
  const rest = options.filter((one) => !near.includes(one));
  const take = ({ entry, isAimed }: Option): void => {
    if (isAimed) {
      // Either would take the click that confirms the aim.
      ruler.value = undefined;
      isHiding.value = false;
      startAiming(name, entry);
    } else if (makeMove(entry)) backToTheTop();
  };
  return (
    <div class="turn-offer">
      <p>
        <b>{name}</b> <small>{notes}</small>
        {refusal && <small class="refusal">{capital(refusal)}.</small>}
      </p>
      {near.map((one, i) => (
        <button key={i} type="button" class="worded" aria-label={`${name}: ${one.words}`} onClick={() => take(one)}>
          {one.words}
        </button>
      ))}
      {rest.length > 0 && (
        <details>
          <summary aria-label={`${name}: others`}>Others</summary>
          {rest.map((one, i) => (
            <button key={i} type="button" class="worded" aria-label={`${name}: ${one.words}`} onClick={() => take(one)}>
              {one.words}
            </button>
          ))}
        </details>
      )}
    </div>
  );
}

/** What is left of the open turn, and all that the creature can do with it beside walking. */
export function Offers({ scenario }: { scenario: AtTable }): JSX.Element {
  const { budget = [], offers = [] } = useMemo(() => {
    const actor = actorAt(scenario);
    return { budget: actor && budgetOf(actor, scenario.book), offers: actor && offersFor(scenario, actor) };
  }, [scenario]);
  return (
    <div class="turn-offers">
      <p class="budget">Left: {budget.join(", ") || "nothing"}.</p>
      {aim.value ? <Aiming /> : offers.map((offer, i) => <Row key={`${i} ${offer.name}`} offer={offer} />)}
    </div>
  );
}
