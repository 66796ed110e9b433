import ankh from "@iconify-icons/game-icons/ankh";
import babyFace from "@iconify-icons/game-icons/baby-face";
import barbute from "@iconify-icons/game-icons/barbute";
import bat from "@iconify-icons/game-icons/bat";
import bearHead from "@iconify-icons/game-icons/bear-head";
import boar from "@iconify-icons/game-icons/boar";
import bowArrow from "@iconify-icons/game-icons/bow-arrow";
import clawSlashes from "@iconify-icons/game-icons/claw-slashes";
import cow from "@iconify-icons/game-icons/cow";
import cowled from "@iconify-icons/game-icons/cowled";
import deathSkull from "@iconify-icons/game-icons/death-skull";
import dragonHead from "@iconify-icons/game-icons/dragon-head";
import farmer from "@iconify-icons/game-icons/farmer";
import flatPawPrint from "@iconify-icons/game-icons/flat-paw-print";
import ghost from "@iconify-icons/game-icons/ghost";
import goat from "@iconify-icons/game-icons/goat";
import goblinHead from "@iconify-icons/game-icons/goblin-head";
import griffinSymbol from "@iconify-icons/game-icons/griffin-symbol";
import hood from "@iconify-icons/game-icons/hood";
import horseHead from "@iconify-icons/game-icons/horse-head";
import imp from "@iconify-icons/game-icons/imp";
import lizardman from "@iconify-icons/game-icons/lizardman";
import longLeggedSpider from "@iconify-icons/game-icons/long-legged-spider";
import ogre from "@iconify-icons/game-icons/ogre";
import pointyHat from "@iconify-icons/game-icons/pointy-hat";
import rat from "@iconify-icons/game-icons/rat";
import raven from "@iconify-icons/game-icons/raven";
import rockGolem from "@iconify-icons/game-icons/rock-golem";
import sharkFin from "@iconify-icons/game-icons/shark-fin";
import snake from "@iconify-icons/game-icons/snake";
import swordman from "@iconify-icons/game-icons/swordman";
import wolfHead from "@iconify-icons/game-icons/wolf-head";

// The icons are from https://game-icons.net, under CC BY 3.0, which asks that each one's author is named.

export interface TokenIcon {
  /** SVG paths on a square of 512. */
  readonly body: string;
  readonly author: string;
  /** The words of a name or a kind that call for it. */
  readonly words: readonly string[];
}

const icon = ({ body }: { body: string }, author: string, words: string): TokenIcon => ({
  body,
  author,
  words: words.split(" "),
});

/** What a creature is. The first that fits is taken, so a skeletal horse is undead and a giant rat is a rat. */
export const SPECIES = {
  ghost: icon(ghost, "Lorc", "ghost specter spectre wraith banshee phantom poltergeist spirit wisp"),
  undead: icon(deathSkull, "Sbed", "skeleton skeletal zombie ghoul ghast wight mummy lich vampire revenant undead"),
  dragon: icon(dragonHead, "Lorc", "dragon drake wyvern wyrm wyrmling linnorm hydra pseudodragon"),
  fiend: icon(imp, "Lorc", "imp demon devil daemon fiend quasit dretch mephit gargoyle balor succubus"),
  goblin: icon(goblinHead, "Delapouite", "goblin hobgoblin bugbear gremlin orc"),
  reptile: icon(
    lizardman,
    "Lorc",
    "kobold lizard lizardfolk troglodyte crocodile tortoise turtle basilisk salamander sahuagin",
  ),
  griffon: icon(griffinSymbol, "Delapouite", "griffon griffin gryphon hippogriff manticore chimera sphinx"),
  bird: icon(raven, "Lorc", "bird raven crow eagle hawk owl vulture roc harpy chicken hen goose cockatrice"),
  bat: icon(bat, "Skoll", "bat stirge"),
  wolf: icon(wolfHead, "Lorc", "wolf wolves worg warg werewolf dog hound mastiff jackal hyena fox gnoll"),
  bear: icon(bearHead, "Delapouite", "bear owlbear werebear"),
  boar: icon(boar, "Caro Asercion", "boar pig hog sow wereboar"),
  horse: icon(horseHead, "Lorc", "horse warhorse pony mule donkey camel mare stallion unicorn pegasus centaur"),
  goat: icon(goat, "Skoll", "goat sheep ram ewe lamb deer elk"),
  cattle: icon(cow, "Delapouite", "livestock cattle cow ox oxen bull calf bison aurochs minotaur"),
  rat: icon(rat, "Delapouite", "rat mouse weasel wererat"),
  spider: icon(longLeggedSpider, "Skoll", "spider scorpion centipede beetle ant wasp insect ankheg crab ettercap"),
  snake: icon(snake, "Lorc", "snake serpent viper python cobra naga worm eel"),
  fish: icon(sharkFin, "Delapouite", "shark fish whale dolphin octopus kraken"),
  golem: icon(rockGolem, "Delapouite", "golem elemental construct statue animated treant"),
  beast: icon(flatPawPrint, "Lorc", "cat lion tiger panther leopard ape badger beast"),
  ogre: icon(ogre, "Delapouite", "ogre troll giant ettin cyclops oni yeti"),
};

/** What a person does. */
export const CALLINGS = {
  child: icon(babyFace, "Delapouite", "child children boy girl baby infant urchin"),
  healer: icon(ankh, "Lorc", "healer cleric priest priestess acolyte druid oracle shaman"),
  caster: icon(pointyHat, "Lorc", "caster wizard mage archmage sorcerer warlock witch hag necromancer bard"),
  archer: icon(bowArrow, "Delapouite", "archer ranger hunter bowman crossbowman"),
  scout: icon(hood, "Lorc", "scout rogue thief spy assassin"),
  bandit: icon(cowled, "Lorc", "bandit brigand thug raider pirate cultist cult"),
  fighter: icon(barbute, "Lorc", "fighter knight guard soldier paladin champion veteran warrior captain barbarian"),
  villager: icon(farmer, "Delapouite", "villager commoner farmer peasant merchant innkeeper miller shepherd noble"),
};

/** For a creature whose name and kind say nothing. */
export const OTHERS = {
  hero: icon(swordman, "Cathelineau", ""),
  monster: icon(clawSlashes, "Lorc", ""),
};
