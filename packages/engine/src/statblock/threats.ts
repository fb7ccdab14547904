// What belongs in `Left Out`, and in what order.

/** Spells that are no threat: they do nothing to a fight, undo an ailment, or only take their caster away. */
const PEACEFUL = new RegExp(
  `^(?:(?:greater|lesser|mass|communal|quickened|extended|stilled|silent) )*(?:${[
    String.raw`(?:detect|speak with|locate|discern|commune|comprehend|contact|purify|know|hide from|create (?!pit)|transport|secret|illusory|shadow walk|arcane (?:eye|lock|mark|sight)|(?:minor|major) creation|planar (?:ally|binding)|tree|water (?:breathing|walk)|magic (?:aura|mouth)|mage's (?:lucub|magnif|private)|zone of|animal (?:mess|trance))[a-z' /]*`,
    "alarm|alter self|analyze dweomer|animate rope|astral projection|atonement|augury|awaken|bleed|bless water|clairaudience.*|clairvoyance|clone|continual flame|control weather|curse water|dancing lights|darkvision|deathwatch|diminish plants|disguise self|divination|dream|endure elements|erase|fabricate|false vision|feather fall|find the path|find traps|floating disk|gentle repose|ghost sound|glibness|goodberry|guidance|hallow|hallucinatory terrain|helping hand|heroes' feast|hold portal|identify|instant summons|ironwood|jump|knock|legend lore|light|longstrider|lullaby|mage hand|make whole|meld into stone|mending|message|mirage arcana|misdirection|mnemonic enhancer|modify memory|mount|move earth|nightmare|nondetection|obscure object|open/close|overland flight|pass without trace|passwall|permanency|phantom steed|phantom trap|prestidigitation|prying eyes|raise dead|read magic|refuge|reincarnate|remove .*|(?:neutralize|delay) poison|stone to flesh|resistance|(?:true )?resurrection|rope trick|screen|scrying|sculpt sound|secure shelter|seeming|sending|sequester|shrink item|stabilize|status|stone shape|stone tell|summon instrument|telepathic bond|teleport(?: object|ation circle)?|tiny hut|tongues|undetectable alignment|unhallow|unseen servant|veil|ventriloquism|virtue|vision|whispering wind|wind walk|wood shape|word of recall",
  ].join('|')})$`,
);

export const isPeaceful = (spell: string): boolean => PEACEFUL.test(spell);

/** The worst first: what takes a creature out of the fight for good, what does so for a time, and what hurts. */
const DEGREES = [
  /petrif|to stone|\bdeath\b(?! (?:ward|knell|roll|throes))|slay|\bkill|dominat|swallow|engulf|energy drain|negative level|disintegr|destruction|implosion|banshee|weird|imprison|\bmaze|baleful|polymorph any|possess|magic jar|(?:the|devour) soul|soul bind|stasis|insanity|feeblemind|quivering|wish|miracle|\bgate\b|time stop|blasphemy|holy word|dictum|word of chaos|prismatic|vorpal|decapitat/,
  /paraly|\bhold\b|\bstun|summon|charm|confus|madness|sleep|slumber|gaze|suggestion|captivat|fascinat|power word|symbol|forcecage|tentacles|fear|frightful|panic|blind|nausea|drain|breath|curse|banish|antimagic|irresistible|suffocat|earthquake|plane shift|sphere|\bspells\b/,
  /\dd\d|\bdc\b|poison|disease|\brot\b|grab|constrict|rake|rend|trample|crush|\bweb|entrap|smite|bomb|burn|bleed|sneak|charge|whirlwind|vortex|wall of|(?<!see )invisib(?!ility purge)|dispel|rage|channel|storm|ray\b|bolt|touch/,
];

/** Lower is worse. */
export function degreeOf(threat: string): number {
  const words = threat.toLowerCase();
  const degree = DEGREES.findIndex((it) => it.test(words));
  return degree < 0 ? DEGREES.length : degree;
}

const GISTS = [
  ['petrification', /\bturn(?:s|ed)? (?:in)?to stone|petrified|flesh to stone/i],
  ['death', /\bor (?:die|be slain|be killed)\b|\b(?:slays|instantly (?:slain|dies|kills))\b/i],
  ['domination', /\bdominate (?:person|monster)/i],
  ['swallow whole', /\bswallow whole/i],
  ['negative levels', /\b(?:gains?|takes?|bestows?|inflicts?) \w+ (?:permanent )?negative level/i],
  ['paralysis', /\b(?:be|becomes?|is|are) paralyzed/i],
  ['stun', /\bor (?:be|become) stunned/i],
  ['confusion', /\bor (?:be|become) confused/i],
  ['sleep', /\bor fall asleep/i],
  ['blindness', /\bor (?:be|become) (?:permanently )?blind/i],
  ['fear', /\bor (?:be|become) (?:frightened|panicked)/i],
] as const;

/** A name such as `gaze` or `song`, with the worst that its paragraph does if the name hides that. */
export function withGist(name: string, paragraph = ''): string {
  const [gist] = GISTS.find(([, says]) => says.test(paragraph)) ?? [];
  return gist && degreeOf(gist) < degreeOf(name) ? `${name} (${gist})` : name;
}
