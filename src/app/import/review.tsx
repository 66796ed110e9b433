import type { JSX } from "preact";
import { accountLines, accountUnder } from "../../importers/account.ts";
import { gameName } from "../../rules/game-names.ts";
import { count } from "../../scenario/words.ts";
import { encounter } from "../current.ts";
import { switchRules } from "../edit/switch/actions.ts";
import { openFiles } from "../opening.ts";
import { Cards } from "./cards.tsx";
import { ownGameOnOffer } from "./own-game.ts";
import { endReview, type Report } from "./report.ts";

export function Accounts({ accounts }: Pick<Report, "accounts">): JSX.Element {
  const rules = encounter().scenario.value.book.id;
  const told = accounts.map((account) => accountLines(accountUnder(rules, account)));
  return (
    <>
      {told.map(([title, ...lines], i) => (
        <div key={i} class="file-account">
          <strong>{title}</strong>
          <ul>
            {lines.map((line) => (
              <li key={line}>{line.trim()}</li>
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}

/** The creatures that have just come in, to check before they are played. It takes the place of the open tab. */
export function Review({ report: { creatures: ids, accounts, files, asked } }: { report: Report }): JSX.Element {
  const scenario = encounter().scenario.value;
  const sheets = scenario.creatures.filter(({ id }) => ids.includes(id));
  const doubtful = sheets.filter(({ doubts }) => doubts.length > 0).length;
  const own = ownGameOnOffer();
  return (
    <section class="scroller pane review" aria-label="The imported creatures">
      <div class="review-title">
        <p role="status">
          <strong>{count(sheets.length, "creature")} imported.</strong>{" "}
          {doubtful > 0 &&
            `${doubtful === sheets.length && doubtful === 1 ? "It has" : count(doubtful, "has", "have")} numbers to check.`}
        </p>
        <button type="button" class="primary worded" onClick={endReview}>
          Done
        </button>
      </div>
      {own && (
        <button type="button" class="worded" onClick={() => switchRules(encounter(), own.rules, own)}>
          Switch to {gameName(own.rules)}
        </button>
      )}
      <Cards scenario={scenario} ids={ids} />
      {asked.picked && (
        <button type="button" class="worded" onClick={() => openFiles(files)}>
          Pick more
        </button>
      )}
      <div class="note">
        <Accounts accounts={accounts} />
      </div>
    </section>
  );
}
