import "./no-eval.ts";
import { type JSX, render } from "preact";
import { Board } from "./board/board.tsx";
import { fight, forPlayers } from "./current.ts";
import { loadFont } from "./font.ts";
import { GuideBar } from "./guide/bar.tsx";
import { ImportBanners } from "./import/panels.tsx";
import { showPictures } from "./import/pictures.ts";
import { askForPersistence } from "./keep/backup.ts";
import { KeepBanners } from "./keep/banners.tsx";
import { openFirstFight } from "./keep/first-fight.ts";
import { watchForLeaving } from "./keep/leaving.ts";
import { OddsBanner } from "./odds/banners.tsx";
import { acceptDrops } from "./opening.ts";
import { followTheGm, serveThePlayers } from "./players/messages.ts";
import { animate } from "./shell/animation.ts";
import { Header } from "./shell/header.tsx";
import { onKey } from "./shell/keys.ts";
import { Side } from "./shell/side.tsx";
import { Transport } from "./shell/transport.tsx";
import { BranchBanner } from "./table/what-if-panel.tsx";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/board.css";
import "./styles/side.css";
import "./styles/transport.css";
import "./styles/gallery.css";
import "./styles/odds.css";
import "./styles/edit.css";
import "./styles/header.css";
import "./styles/small-screens.css";
import "./styles/small-layout.css";

function App(): JSX.Element {
  const current = fight.value;
  return (
    <>
      <Header />
      <GuideBar />
      <div class="banners">
        <KeepBanners />
        <ImportBanners />
        <OddsBanner />
        <BranchBanner />
      </div>
      <Board />
      {current && <Transport timeline={current.timeline} />}
      {current && <Side fight={current} />}
    </>
  );
}

function startForPlayers(): void {
  document.title = "Stormgrid for the players";
  document.body.className = "players";
  render(<Board />, document.body);
  followTheGm();
}

function startForGm(): void {
  watchForLeaving();
  askForPersistence();
  render(<App />, document.body);
  addEventListener("keydown", onKey);
  acceptDrops();
  serveThePlayers();
  void openFirstFight();
  fight.subscribe((current) => {
    if (current) document.title = `${current.timeline.layout.scenario.name} · Stormgrid`;
  });
}

showPictures();
animate();
loadFont()
  .then(forPlayers ? startForPlayers : startForGm)
  .catch(reportError);
