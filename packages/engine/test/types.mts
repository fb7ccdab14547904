// What has to compile for a user of the package, and what must not. The manual's test checks it; nothing runs it.
import { attack, openCampaign, orThrow, preview, track, type Campaign, type LogEntry } from '@woundbook/engine';

declare const typedByAUser: string;
const roster = [{ name: 'Ash', hp: 30, con: 14 }];

const campaign: Campaign = { rules: 'war', roster, log: [] };
const swing = orThrow(attack(campaign, { target: 'Ash', seed: 1 }));
if (swing.done) campaign.log.push(...swing.entries);
campaign.log.push({ target: 'Ash', event: 'effect', details: 'haste' }, { details: 'any text at all' });

// @ts-expect-error A misspelt event.
campaign.log.push({ target: 'Ash', event: 'hael' });
// @ts-expect-error Likewise.
preview(campaign, [{ event: 'heal' }, { event: 'hael' }]);
// @ts-expect-error Likewise.
track({ roster, log: [{ event: 'hael' }] });
// @ts-expect-error Likewise.
orThrow(openCampaign(campaign)).append([{ event: 'hael' }]);

const fromChat: LogEntry<string> = { target: 'Ash', event: typedByAUser };
preview(campaign, [fromChat, { event: 'heal' }]);
const chat: Campaign<'wv', string> = { roster, log: [fromChat] };
chat.log.push(...orThrow(orThrow(openCampaign(chat)).nextTurn()));
track({ roster: [['Name'], ['Ash']], log: [['Target'], ['Ash']] });

for (const { temp } of orThrow(track(campaign)).creatures) temp satisfies number;
for (const { vigor } of orThrow(track({ roster })).creatures) vigor satisfies number;
orThrow(orThrow(openCampaign({ rules: 'war', roster })).status('Ash')).hp satisfies number;
// @ts-expect-error Only Wounds and Vigor has vigor.
for (const { vigor } of orThrow(track({ rules: 'war', roster })).creatures) vigor satisfies number;
// @ts-expect-error This campaign may be under either.
for (const { hp } of orThrow(track(campaign)).creatures) hp satisfies number;
