import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { partyOnMap } from "../../forecast/map-party.ts";
import type { Point } from "../../grid/cell.ts";
import { courseWords } from "../../narrate/briefing/briefing.ts";
import { hazardName, offMapWords, signed } from "../../narrate/words.ts";
import { capital } from "../../scenario/words.ts";
import { toScreen } from "../../view/camera.ts";
import { onScreen } from "../../view/frame.ts";
import type { Layout } from "../../view/layout.ts";
import { type TeamStyle, teamStyles } from "../../view/palette.ts";
import { camera, lookAt, screen } from "../board/viewpoint.ts";
import { Icon, iconOf, TeamMark } from "../controls/icon.tsx";
import { playback } from "../current.ts";
import { AddCreatures } from "../import/add-creatures.tsx";
import { poseWords } from "./facts.ts";

function Member({
  id,
  where,
  children,
}: {
  id: string;
  where(): Point | undefined;
  children: ComponentChildren;
}): JSX.Element {
  const choose = (): void => {
    const point = where();
    playback().selected.value = id;
    if (point && !onScreen(toScreen(camera.value, screen.value, point), screen.value)) lookAt(point);
  };
  return (
    <button type="button" class="member" aria-pressed={playback().selected.value === id} onClick={choose}>
      {children}
    </button>
  );
}

function CreatureRow({ layout, index, team }: { layout: Layout; index: number; team: TeamStyle }): JSX.Element {
  const { scenario, grid } = layout;
  const sheet = scenario.creatures[index];
  const isHidden = sheet.hidden && !partyOnMap(scenario).includes(sheet);
  const now = useComputed(() => playback().pose.value?.creatures[index]);
  const hp = useComputed(() => `${signed(now.value?.hp ?? 0)} / ${sheet.hp}`);
  const state = useComputed(() => {
    if (!now.value) return "";
    const away = offMapWords(grid, scenario.map, now.value.at);
    return [isHidden && "hidden", poseWords(now.value, sheet, scenario.book.settings), away && `${away} of the map`]
      .filter(Boolean)
      .join(" · ");
  });
  return (
    <Member id={sheet.id} where={() => now.value?.point}>
      <TeamMark team={team} />
      <span>
        {sheet.name} <small>{state}</small>
      </span>
      <span class="hp">{hp}</span>
    </Member>
  );
}

/** Everyone in the fight, team by team. It is also the way to select them without a pointer. */
export function Cast({ layout }: { layout: Layout }): JSX.Element {
  const { scenario } = layout;
  const styles = teamStyles(scenario);
  const teams = [...new Set(scenario.creatures.map(({ team }) => team))];
  return (
    <div class="scroller">
      {teams.map((team) => (
        <section key={team ?? ""}>
          <h2>{team ?? "Creatures"}</h2>
          {scenario.creatures.map(
            (sheet, i) => sheet.team === team && <CreatureRow key={sheet} layout={layout} index={i} team={styles[i]} />,
          )}
        </section>
      ))}
      {scenario.hazards.length > 0 && <h2>Hazards</h2>}
      {scenario.hazards.map((hazard, i) => (
        <Member key={hazard} id={hazard.id} where={() => playback().pose.value?.funnels[i].point}>
          <Icon name={iconOf(hazard)} />
          <span>
            {capital(hazardName(scenario, hazard))}{" "}
            <small>
              {hazard.hidden && "hidden · "}
              {courseWords(hazard)}
            </small>
          </span>
        </Member>
      ))}
      <AddCreatures />
    </div>
  );
}
