import {
  ChartColumn,
  Check,
  ChevronDown,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronUp,
  Circle,
  CircleQuestionMark,
  Cloud,
  CloudSun,
  Copy,
  Dice5,
  Dices,
  Ellipsis,
  Flame,
  FolderOpen,
  Fullscreen,
  HardDriveDownload,
  Hash,
  House,
  LayoutGrid,
  Lightbulb,
  List,
  LocateFixed,
  Lock,
  Maximize,
  Minus,
  MountainSnow,
  Pause,
  Pencil,
  Play,
  Plus,
  Redo2,
  RotateCcw,
  Ruler,
  ScrollText,
  Share,
  Shell,
  Tornado,
  Trash,
  Tv,
  Undo2,
  Users,
  Volume2,
  Waves,
  Wind,
  X,
} from "lucide-preact";
import type { JSX } from "preact";
import type { ScenarioHazard } from "../../scenario/scenario.ts";
import { type TeamStyle, teamShape } from "../../view/palette.ts";

const ICONS = {
  play: Play,
  pause: Pause,
  again: RotateCcw,
  back: ChevronLeft,
  forward: ChevronRight,
  "round-back": ChevronFirst,
  "round-forward": ChevronLast,
  die: Dice5,
  open: FolderOpen,
  gallery: LayoutGrid,
  plus: Plus,
  minus: Minus,
  fit: Maximize,
  follow: LocateFixed,
  close: X,
  up: ChevronUp,
  down: ChevronDown,
  done: Check,
  help: CircleQuestionMark,
  "back-up": HardDriveDownload,
  log: ScrollText,
  edit: Pencil,
  odds: ChartColumn,
  advice: Lightbulb,
  table: Dices,
  cast: Users,
  weather: CloudSun,
  undo: Undo2,
  redo: Redo2,
  bin: Trash,
  copy: Copy,
  list: List,
  share: Share,
  lock: Lock,
  funnel: Tornado,
  boulder: Circle,
  avalanche: MountainSnow,
  lava: Flame,
  wildfire: Flame,
  "sand-wall": Wind,
  whirlpool: Shell,
  cloud: Cloud,
  flood: Waves,
  roof: House,
  more: Ellipsis,
  ruler: Ruler,
  coordinates: Hash,
  sound: Volume2,
  "full-screen": Fullscreen,
  tv: Tv,
};

export type IconName = keyof typeof ICONS;

export function iconOf({ type, rules: { look } }: ScenarioHazard): IconName {
  return Object.hasOwn(ICONS, look) ? (look as IconName) : type;
}

export function Icon({ name }: { name: IconName }): JSX.Element {
  const Shape = ICONS[name];
  return <Shape class={`icon icon-${name}`} aria-hidden="true" />;
}

interface ButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly shortcut?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly class?: string;
  onClick(): void;
}

export function IconButton({ icon, label, shortcut, pressed, ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      aria-label={label}
      aria-pressed={pressed}
      title={shortcut ? `${label} (${shortcut})` : label}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}

export function TeamMark({ team }: { team: TeamStyle }): JSX.Element {
  return (
    <svg class="team-mark" viewBox="-12 -12 24 24" aria-hidden="true">
      <polygon points={teamShape(team, 9).join(" ")} fill={team.colour} />
    </svg>
  );
}
