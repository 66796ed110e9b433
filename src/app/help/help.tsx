import type { ComponentChildren, JSX } from "preact";
import { FORECASTERS } from "../../forecast/forecasters.ts";
import { RULESETS } from "../../rules/index.ts";
import { capital } from "../../scenario/words.ts";
import { Dialog } from "../controls/dialog.tsx";
import { fight } from "../current.ts";
import { restartGuide } from "../guide/state.ts";
import { CREDITS, GAME_NOTICES } from "./credits.ts";
import { KEY_LIST } from "./key-list.ts";
import "./help.css";

/** The package's, which the bundler fills in. */
declare const STORMGRID_VERSION: string;

const GAMES = [...RULESETS, ...Object.values(FORECASTERS)].flatMap(({ game }) => game ?? []);

function Fold({ title, open, children }: { title: string; open?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <details open={open}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

function Keys(): JSX.Element {
  return (
    <>
      {Object.entries(KEY_LIST).map(([where, rows]) => (
        <section key={where}>
          <h3>{where}</h3>
          <dl class={rows.every(([, does]) => !does.includes(" ")) ? "keys short" : "keys"}>
            {rows.map(([keys, does]) => (
              <div key={keys}>
                <dt>
                  {keys.split(" ").map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      <p class="note">On a Mac, Cmd stands for Ctrl.</p>
    </>
  );
}

const paragraphs = (texts: readonly string[]): JSX.Element[] => texts.map((text) => <p key={text}>{text}</p>);

export function Help({ onClose }: { onClose(): void }): JSX.Element {
  const licences = document.getElementById("licences")?.textContent;
  const showGuide = (): void => {
    void restartGuide();
    onClose();
  };
  return (
    <Dialog title="Help" onClose={onClose}>
      <div class="help">
        <p>
          Stormgrid {STORMGRID_VERSION} shows how a fight in a storm plays out on your battle map. It works offline, and
          keeps your encounters in this browser.
        </p>
        <button type="button" class="worded" onClick={showGuide}>
          Show the first steps on an example
        </button>
        {fight.value?.digest && (
          <p class="note">
            This fight's digest is <strong>{fight.value.digest.slice(0, 8)}</strong>. It is a checksum of all that
            happens: two fights with the same digest are the same fight, in any browser or on the command line.
          </p>
        )}
        <Fold title="Keys" open={matchMedia("(any-pointer: fine)").matches}>
          <Keys />
        </Fold>
        <Fold title="Credits">{paragraphs(CREDITS)}</Fold>
        <Fold title="The games">
          <p>{GAME_NOTICES[0]}</p>
          <ul>
            {GAMES.map((game) => (
              <li key={game}>{capital(game)}</li>
            ))}
          </ul>
          {paragraphs(GAME_NOTICES.slice(1))}
        </Fold>
        {licences && (
          <Fold title="Licences">
            <pre class="note">{licences.trim()}</pre>
          </Fold>
        )}
      </div>
    </Dialog>
  );
}
