/** What a user sees or hears of other people's work. The licences of all the libraries are in the page besides. */
export const CREDITS = [
  "The typeface is Figtree, by the Figtree Project Authors, under the SIL Open Font License 1.1.",
  "The buttons' icons are from Lucide (ISC).",
  "The tokens' icons are by Lorc, Delapouite, Skoll, Sbed, Cathelineau and Caro Asercion, from game-icons.net, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/). They are recoloured.",
  "Videos are written by Mediabunny (MPL 2.0), whose source is at https://github.com/Vanilagy/mediabunny.",
  "The map is drawn by PixiJS (MIT), the charts by Observable Plot (ISC), and the text editor is CodeMirror (MIT).",
];

/** Word for word as in the README. */
export const GAME_NOTICES = [
  "Stormgrid takes numbers and mechanics from these games, and is not endorsed by their makers.",
  'This work includes material from the System Reference Document 5.1 ("SRD 5.1") and the System Reference Document 5.2 ("SRD 5.2") by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. They are licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.',
  "Stormgrid uses trademarks and/or copyrights owned by Paizo Inc., used under Paizo's Community Use Policy (paizo.com/communityuse). We are expressly prohibited from charging you to use or access this content. Stormgrid is not published, endorsed, or specifically approved by Paizo. For more information about Paizo Inc. and Paizo products, visit paizo.com.",
];
