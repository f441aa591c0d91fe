import { wordsOf } from '../../cells/names.js';

/** Names settle what shape cannot: a file of one tag, or two furnaces that look like two tags. */
const NAMES = {
  tag: /^(tag|point|sensor|signal|var|variable|parameter|item|channel|series|field|metric|component|analyte|[eé]l[eé]mento?|mess(stelle|punkt)|тег|параметр|位号)( ?(name|id|index))?$|^name$/,
  value:
    /^((tag|var) ?)?(value|val|reading|result|(mess)?wert|valeur|valore?|waarde|значение|数?值|値|값)$/,
  quality:
    /^(opc |data |value )?(qualit|qualid|calidad|kwalit|kvalit|status|good$|is good$|качеств|质量[戳码]?$|品質$)\p{L}*( code)?$/u,
  validity: /^(is )?(valid|gültig)\p{L}*$/u,
  unit: /^(eng )?(units?|uom|einheit|unité|unidade?|unità|单位|単位)$/,
  description: /^(descri(p[ct]i[oó]n|ptor|ção|zione)|beschreibung|описание|描述)$/,
  place:
    /(^| )(furnace|bf|kiln|line|strand|plant|site|machine|reactor|unit|ladle|tap ?hole|shift|crew|operator|grade|product|(hoch)?ofen|linie|schicht|four|ligne|poste|horno|forno|línea|turno|печь|смена|高炉|炉号|班次)( (no|nr|id|name))?$/,
};

export type Role = keyof typeof NAMES;

export function roleOf(name: string): Role | undefined {
  const words = wordsOf(name);
  return (Object.keys(NAMES) as Role[]).find((role) => NAMES[role].test(words));
}
