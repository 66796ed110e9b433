/** Its width fits between the margins of both A4 and Letter. In a figure, `--mm` is a millimetre of paper. */
export const STYLE = `
@page{margin:12mm;@bottom-right{content:counter(page) " of " counter(pages);font:7pt sans-serif}}
*{box-sizing:border-box}
html{color-scheme:light;background:#fff;color:#000;font:9pt/1.3 Georgia,"Times New Roman",serif;font-variant-numeric:lining-nums}
body{margin:0 auto;max-width:186mm;overflow-wrap:anywhere}
h1,h2,h3,h4,table,svg,figcaption,.mark,.letter{font-family:"Helvetica Neue",Arial,sans-serif}
h1{font-size:1.9rem;line-height:1.1;margin:0 0 .3em}
h2{font-size:1.2rem;margin:1em 0 .4em;border-bottom:1.5pt solid;clear:both}
h3{font-size:1.15rem;margin:0}
h4{font-size:.9rem;margin:0 0 .2em}
h2,h3,h4,article header{break-after:avoid}
p{margin:.3em 0}
ul,ol{margin:.3em 0;padding:0}
ul{list-style:none}
ol{padding-left:1.5em}
li{margin:0 0 .25em;break-inside:avoid}
span.mark{font-size:.75rem;border:.5pt solid;border-radius:2pt;padding:0 2pt;white-space:nowrap}
.columns{columns:2;column-gap:6mm}
.columns ul{margin:0}
.cards{display:flex;flex-wrap:wrap;gap:3mm}
article{flex:1 1 45%;border:.75pt solid;border-top-width:3pt;padding:1.5mm 2.5mm;break-inside:avoid}
article.wide{flex-basis:100%}
article header{display:flex;flex-wrap:wrap;gap:0 1em;align-items:baseline}
article header p{font-style:italic;margin:0}
article.wide>div{columns:2;column-gap:5mm;margin-top:.3em}
article.wide ul{margin:0}
article.wide>div>div{break-inside:avoid;border-left:1.5pt solid #888;padding-left:2mm}
table{border-collapse:collapse;width:100%;font-size:.88rem;margin:.4em 0;overflow-wrap:break-word}
th,td{text-align:left;vertical-align:top;padding:1pt 6pt 1pt 0;border-bottom:.5pt solid #bbb}
th{border-color:#000;vertical-align:bottom}
td.short{white-space:nowrap}
tr,figure,.whole{break-inside:avoid}
tbody tr:is(:nth-child(-n+2),:nth-last-child(2)){break-after:avoid}
figure{margin:0 0 .4em}
figcaption{font-size:.85rem}
.compass{float:right;width:26mm;margin:1mm 0 2mm 3mm;text-align:center;font-size:.8rem}
.rose{display:block;width:18mm;margin:auto;--mm:.14px}
.map{display:block;max-width:100%;margin:auto}
.key{display:flex;flex-wrap:wrap;gap:0 4mm}
.key li{display:flex;align-items:center;gap:1mm}
.swatch{flex:none;width:7mm;--mm:.3px}
.letter{border:.5pt solid;background:#eee;min-width:3.5mm;line-height:1.2;text-align:center}
svg{text-anchor:middle}
path{fill:none;fill-rule:evenodd;stroke:#000;stroke-width:calc(var(--mm)*var(--line,.2));stroke-dasharray:calc(var(--mm)*var(--dash)) calc(var(--mm)*var(--gap))}
.grid{stroke:#bbb;--line:.1}
.fifth{stroke:#777}
.fill{stroke:#666;--line:.15}
.glyph{stroke:#666;stroke-width:.035px;stroke-linecap:round}
.cellars,.stairs,.trail{stroke:#222;stroke-width:.05px}
.fire,.rubble{fill:#888}
.solid{fill:#555;stroke:none}
.level{fill:#000;stroke:none}
.slope{--line:.35;--dash:.3;--gap:.5}
.cliff{--line:1.2;--dash:.25;--gap:.35}
.wall{--line:.8;stroke-linecap:square}
.low-wall{--line:.4;--dash:1.2;--gap:.5}
.window{--line:1.1}
.door,.open-door{--line:1.5}
.open-door:not(.inside){--dash:.5;--gap:.5}
.inside{stroke:#fff;--line:1.05}
.window.inside{--line:.55}
.door.inside{stroke:#888}
.course{--line:.7;--dash:0;--gap:1.3;stroke-linecap:round}
.swept{fill:#0000000d;stroke:#333;--line:.2;--dash:2;--gap:.6}
.spread{stroke:#333;--line:.2;--dash:2;--gap:.6}
.object{fill:#eee}
.creature{fill:#fffa;--line:.35}
.hazard{fill:#0003;--line:.5}
.badge{fill:#000;stroke:#fff}
.off{fill:#fff;stroke:#000;--line:.3}
.faint{fill:#777}
text.mark{font-weight:700}
text.white{fill:#fff}
text.halo{stroke:#fff;stroke-linejoin:round;paint-order:stroke}
text.place,text.height{font-style:italic}
@media screen{html{font-size:11pt}body{max-width:230mm;padding:4mm}.table{overflow-x:auto}.map{min-width:min(100%,150mm)}}
@media screen and (max-width:600px){.columns{columns:1}article{flex-basis:100%}article.wide>div{columns:1}}
`;
