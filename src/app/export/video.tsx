import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { thousands } from "../../narrate/figures.ts";
import { NO_VIDEO, videoCodec } from "../../view/export/webm.ts";
import { Choice } from "../controls/controls.tsx";
import type { Fight } from "../encounter/fight.ts";
import { download } from "./download.ts";
import { RoundField, roundsProblem, ViewChoice } from "./fields.tsx";
import { nameOf } from "./files.ts";
import { FILM_FORMATS, type FilmFormat, filmOf } from "./films.ts";
import { JobStatus, useJob } from "./job.tsx";

export function VideoForm({ fight }: { fight: Fight }): JSX.Element {
  const { timeline } = fight;
  const rounds = { least: 1, most: timeline.rounds.length - 1 };
  const [first, last, speed] = [useSignal(1), useSignal(rounds.most), useSignal(1)];
  const [format, forPlayers, canWrite] = [useSignal<FilmFormat>("video"), useSignal(true), useSignal(true)];
  const job = useJob();
  useEffect(() => {
    void videoCodec().then((codec) => {
      canWrite.value = codec !== undefined;
    });
  }, []);
  if (rounds.most === 0) return <p class="note">No round has been played yet.</p>;

  const { mostFrames, ending, type, write } = FILM_FORMATS[format.value];
  const wrongRounds = roundsProblem(first.value, last.value, rounds);
  const options = { first: first.value, last: last.value, speed: speed.value, forPlayers: forPlayers.value };
  const film = wrongRounds ? undefined : filmOf(timeline, format.value, options);
  const frames = `${thousands(film?.frames ?? 0)} frames`;
  const problem =
    format.value === "video" && !canWrite.value
      ? `${NO_VIDEO} This one can still save a GIF.`
      : film && film.frames > mostFrames
        ? `${frames}, and the limit is ${thousands(mostFrames)}. Pick fewer rounds or a quicker pace.`
        : wrongRounds;
  const save = (): void =>
    job.start(async (progress) => {
      const bytes = film && (await write(film, false, progress));
      await progress(1);
      if (bytes) download(`${nameOf(fight)}.${ending}`, bytes, type);
    });
  return (
    <>
      <Choice
        label="Format"
        value={format.value}
        options={Object.entries(FILM_FORMATS).map(([name, { width, height }]) => [
          name as FilmFormat,
          `${name === "video" ? "WebM video" : name}, ${width} by ${height}`,
        ])}
        onPick={(picked) => {
          format.value = picked;
        }}
      />
      <ViewChoice forPlayers={forPlayers} />
      <div class="row">
        <RoundField label="From round" value={first} rounds={rounds} />
        <RoundField label="To round" value={last} rounds={rounds} />
      </div>
      <Choice
        label="Pace"
        value={String(speed.value)}
        options={["1", "2", "4", "8"].map((n) => [n, `${n}×`])}
        onPick={(picked) => {
          speed.value = Number(picked);
        }}
      />
      <button
        type="button"
        class="primary worded"
        disabled={Boolean(problem) || job.done.value !== undefined}
        onClick={save}
      >
        Save a {format.value}
      </button>
      <JobStatus
        job={job}
        problem={problem}
        note={
          film
            ? `${frames}, which last ${Math.ceil(film.frames / film.framesASecond)} s. The limit is ${thousands(mostFrames)} frames.`
            : ""
        }
      />
    </>
  );
}
