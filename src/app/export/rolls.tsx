import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { fight, playback } from "../current.ts";
import type { Fight } from "../encounter/fight.ts";
import { RoundField, ViewChoice } from "./fields.tsx";
import { messagesIn } from "./messages.ts";
import "./export.css";

function Message({ text }: { text: string }): JSX.Element {
  const result = useSignal<{ of: string; words: string } | undefined>(undefined);
  const shown = useRef<HTMLParagraphElement>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      result.value = { of: text, words: "Copied" };
    } catch {
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      result.value = { of: text, words: "Now press Ctrl+C" };
    }
  };
  return (
    <div class="chat-message">
      <p ref={shown}>{text}</p>
      <button type="button" class="worded" aria-live="polite" title="Copy this turn's rolls" onClick={copy}>
        {result.value?.of === text ? result.value.words : "Copy"}
      </button>
    </div>
  );
}

function Messages({ messages }: { messages: readonly string[] }): JSX.Element {
  return (
    <>
      {messages.length === 0 && <p class="note">There are no rolls to tell.</p>}
      {messages.map((text, i) => (
        <Message key={i} text={text} />
      ))}
    </>
  );
}

export function RollsForm({ shown }: { shown: Fight }): JSX.Element {
  const rounds = { least: 0, most: shown.timeline.rounds.length - 1 };
  const [round, forPlayers] = [useSignal(Math.min(rounds.most, Math.max(1, playback().round.peek()))), useSignal(true)];
  const messages = useMemo(
    () => shown.timeline.rounds[round.value] && messagesIn(shown, round.value, forPlayers.value),
    [shown, round.value, forPlayers.value],
  );
  return (
    <>
      <p class="note">Each turn's rolls, as plain text to paste into Foundry, Roll20 or any other chat.</p>
      <RoundField label="Round" value={round} rounds={rounds} />
      <ViewChoice forPlayers={forPlayers} />
      {messages ? <Messages messages={messages} /> : <p class="warning">Pick a round from 0 to {rounds.most}.</p>}
    </>
  );
}

/** The latest turn comes first. One step of a game can end a round and begin the next, so it has both. */
function LatestRolls({ shown }: { shown: Fight }): JSX.Element {
  const messages = useMemo(
    () => [...shown.timeline.rounds.keys()].slice(-2).flatMap((round) => messagesIn(shown, round, true)),
    [shown],
  );
  return <Messages messages={messages.toReversed()} />;
}

/** For the table: the rolls that have been played and that the players may see. */
export function RollsForChat(): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <details
      class="chat"
      onToggle={({ currentTarget }) => {
        isOpen.value = currentTarget.open;
      }}
    >
      <summary>Rolls to paste into chat</summary>
      {isOpen.value && fight.value && <LatestRolls shown={fight.value} />}
    </details>
  );
}
