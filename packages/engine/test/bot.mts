// A chat bot's core, written as an outsider would: against the installed package and its types alone.
import {
  attack,
  carryForward,
  convert,
  orThrow,
  preview,
  simulate,
  track,
  type LogEntry,
  type RosterEntry,
} from '@woundbook/engine';

let saved = JSON.stringify({ roster: [], log: [] });

function reply(message: string, id: number): string {
  const campaign = JSON.parse(saved) as { roster: RosterEntry[]; log: LogEntry[] };
  const [command, ...words] = message.split(' ');
  const keep = (text: string) => {
    saved = JSON.stringify(campaign);
    return text;
  };
  switch (command) {
    case '!add': {
      const { creatures } = orThrow(convert(words.join(' ')));
      campaign.roster.push(...creatures.map(({ entry }) => entry));
      return keep(`Added ${creatures.map(({ entry }) => entry.name).join(', ')}.`);
    }
    case '!hit': {
      const entry = { target: words[0], amount: words[1], details: words.slice(2).join(' ') };
      const result = preview(campaign, [entry]);
      if (!result.ok) return result.error.message;
      campaign.log.push(entry);
      return keep(result.value.lines.map(({ text }) => text).join(' '));
    }
    case '!attack': {
      const swing = orThrow(attack(campaign, { attacker: words[0], target: words[1] ?? '', seed: id }));
      if (swing.done) campaign.log.push(...swing.entries);
      return keep(swing.text);
    }
    case '!odds':
      return orThrow(simulate(campaign, { fights: 200, seed: id }))
        .sides.map(({ side }) => side)
        .join(' against ');
    case '!night':
      campaign.log = orThrow(carryForward(campaign));
      return keep('Good night.');
    default:
      return orThrow(track(campaign))
        .creatures.map(({ name, vigor, wounds }) => `${name} ${vigor}/${wounds}`)
        .join(', ');
  }
}

const block = (name: string) =>
  `!add ${name} CR 2\nN Medium animal\nAC 14, touch 11, flat-footed 13\nhp 19 (3d8+6)\nMelee bite +5 (1d8+3)\nStr 16, Dex 12, Con 14, Int 2, Wis 12, Cha 6`;
const chat = [
  block('Fenhound'),
  block('Mirecat'),
  '!hit Mirecat 16 crit',
  '!hit Mirecat lots',
  '!odds',
  '!night',
  '!status',
  '!attack Mirecat Fenhound',
];
chat.forEach((message, id) => console.log(reply(message, id)));
