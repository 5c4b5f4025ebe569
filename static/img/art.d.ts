/** The SVG text of each file in backs/, by its path. mafia_site/art.py makes this module. */
declare const pictures: Record<string, string>;
export default pictures;
