import type { JSX } from "preact";
import { encounter } from "./current.ts";

/** The two ways out of a view. */
export function KeepOrGoBack(): JSX.Element {
  const { view, content } = encounter();
  const { change, source, fromTheStart } = view.value ?? {};
  // An example of how a game might go on holds nothing that could be kept.
  const canKeep = change || source || fromTheStart || !content.value.atTable;
  return (
    <>
      {canKeep && (
        <button type="button" class="worded" onClick={() => encounter().keepView()}>
          Keep it
        </button>
      )}
      <button type="button" class="worded" onClick={() => encounter().stopLooking()}>
        Back to the original
      </button>
    </>
  );
}

/** Stands in for anything that changes the fight, while the one on show is only being looked at. */
export function OnlyLooking(): JSX.Element {
  return (
    <p class="pane note">
      You are only looking at this fight. To change it or to run it, keep it first, with the button above the map.
    </p>
  );
}
