import type { JSX } from "preact";
import { encounter } from "../current.ts";

function Keep({ withSeed, children }: { withSeed: boolean; children: string }): JSX.Element {
  return (
    <button type="button" class="worded" onClick={() => encounter().keepView({ withSeed })}>
      {children}
    </button>
  );
}

/** The ways out of a view. Each button says all that it changes. */
export function KeepOrGoBack(): JSX.Element {
  const { view, content } = encounter();
  const { change, source, seed } = view.value ?? {};
  // An example of how a game might go on has no seed that could be kept.
  const hasSeed = seed !== undefined && !source && !content.value.atTable;
  return (
    <>
      {source && <Keep withSeed>Replace the encounter with it</Keep>}
      {change && !source && <Keep withSeed={false}>Keep it</Keep>}
      {hasSeed && <Keep withSeed>{change ? "Keep with this seed" : "Keep this seed"}</Keep>}
      <button type="button" class="worded" onClick={() => encounter().stopLooking()}>
        {content.value.atTable ? "Back to the game" : "Back to the original"}
      </button>
    </>
  );
}

/** Stands in for anything that changes the fight, while the one on show is only being looked at. */
export function OnlyLooking(): JSX.Element {
  return (
    <p class="pane note">
      You are only looking at this fight. To change anything or to run a game, first use the banner above the map.
    </p>
  );
}
