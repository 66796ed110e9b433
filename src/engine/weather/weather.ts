import { type Keyed, keyed } from "../../dice/luck.ts";
import type { Compass } from "../../grid/compass.ts";
import { compilePeril, type Peril } from "../perils/peril.ts";
import type { PerilSpec } from "../perils/spec.ts";
import type { Rules } from "../rules.ts";
import {
  type ChangeSpec,
  type ExposureSpec,
  type GustSpec,
  type RespiteSpec,
  STRIKE_PARTS,
  type StrikeSpec,
  type WeatherSpec,
} from "./spec.ts";

/** When a kind of weather acts. */
export interface WeatherPeriod {
  readonly start: number;
  /** Its last round. */
  readonly end: number | undefined;
  /** Where the wind turns to as it starts. */
  readonly wind: Compass | undefined;
}

export interface Strike {
  readonly part: (typeof STRIKE_PARTS)[number];
  readonly peril: Peril<StrikeSpec>;
}

/** A kind of weather with its perils compiled. */
export interface CompiledWeather {
  readonly rules: WeatherSpec;
  readonly gust: Peril<GustSpec> | undefined;
  readonly flyers: Peril<GustSpec> | undefined;
  readonly climbers: Peril<GustSpec> | undefined;
  readonly headwind: Peril | undefined;
  readonly flyersHeadwind: Peril | undefined;
  readonly exposure: Peril<ExposureSpec> | undefined;
  readonly respite: Peril<RespiteSpec> | undefined;
  readonly strikes: readonly Strike[];
}

/** A kind of weather in a fight. */
export interface Weather extends Keyed, WeatherPeriod, CompiledWeather {
  /** Its place in `World.weather`. */
  readonly index: number;
}

/** Weather in a fight that plays durations. One that `isLater` comes only if another changes into it. */
export interface TimedWeather {
  readonly weather: Weather;
  readonly isLater: boolean;
  readonly endedBy: readonly Weather[];
  readonly results: readonly (Omit<ChangeSpec["results"][number], "kind"> & { readonly weather: Weather })[];
}

export function compileWeather(spec: WeatherSpec, rules: Rules): CompiledWeather {
  const compiled = <Spec extends PerilSpec>(peril: Spec | undefined): Peril<Spec> | undefined =>
    peril && compilePeril(peril, rules);
  return {
    rules: spec,
    gust: compiled(spec.gust),
    flyers: compiled(spec.flyers),
    climbers: compiled(spec.climbers),
    headwind: compiled(spec.headwind),
    flyersHeadwind: compiled(spec.flyersHeadwind),
    exposure: compiled(spec.exposure),
    respite: compiled(spec.exposure?.respite),
    strikes: STRIKE_PARTS.flatMap((part) => {
      const peril = compiled(spec[part]);
      return peril ? [{ part, peril }] : [];
    }),
  };
}

export function weatherInFight(id: string, index: number, period: WeatherPeriod, kind: CompiledWeather): Weather {
  return { id, key: keyed(id).key, index, start: period.start, end: period.end, wind: period.wind, ...kind };
}

/** Drops each kind that a worse one of its group stands in for, and fog that is blown away. */
export function worstOf<One extends Pick<Weather, "rules">>(all: readonly One[]): One[] {
  const outranks = (other: One, one: One): boolean => {
    const lead = (other.rules.rank ?? 0) - (one.rules.rank ?? 0);
    return other.rules.group === one.rules.group && (lead > 0 || (lead === 0 && all.indexOf(other) < all.indexOf(one)));
  };
  return all.filter(
    (one) =>
      !one.rules.group ||
      !all.some((other) => outranks(other, one) || (one.rules.group === "fog" && other.rules.clearsFog)),
  );
}

export function actingIn<One extends Pick<Weather, "rules" | "start" | "end">>(
  all: readonly One[],
  round: number,
): One[] {
  return worstOf(all.filter(({ start, end }) => start <= round && round <= (end ?? round)));
}
