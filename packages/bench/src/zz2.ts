import { statBlocks } from './workloads.ts';
import { PARTY } from '../../../apps/site/src/calculators/adventure/example.ts';
import { adventure, wholeDay, convert, orThrow, listEncounters, track } from '@woundbook/engine';
function chapter(encounters: number, seed: number): string {
  const monsters = statBlocks(encounters * 8, seed).split('\n\n');
  return monsters
    .map((block) => ({ block, level: Number(/ CR (\d+)/.exec(block)?.[1]) }))
    .filter(({ level }) => level <= 8)
    .slice(0, encounters)
    .map(
      ({ block, level }, at) => `Encounter: Room ${at + 1}\n${block.replace(' CR ', ` (${Math.ceil(4 / level)}) CR `)}`,
    )
    .join('\n\n');
}
const cpu = () => {
  const u = process.threadCpuUsage();
  return (u.user + u.system) / 1000;
};
const t = <T>(n: string, f: () => T) => {
  const a = cpu();
  const r = f();
  console.log(n, Math.round(cpu() - a));
  return r;
};
for (const seed of [1, 2]) {
  const roster = t('convert', () => [
    ...orThrow(convert(PARTY)).creatures.map((c) => ({ ...c.entry, side: 'Party' })),
    ...orThrow(convert(chapter(30, seed))).creatures.map((c) => c.entry),
  ]);
  const f = { roster };
  const names = t('list', () => {
    track(f);
    return orThrow(listEncounters(f));
  });
  t('first', () => adventure(f, { encounters: [names[0]!], fights: 40, fixes: false }));
  t('rough', () => adventure(f, { fights: 40, fixes: false }));
  t('open x30', () => names.map((n) => adventure(f, { encounters: [n], fights: 1, fixes: false })));
  t('open once', () => adventure(f, { fights: 1, fixes: false }));
  t('day', () => wholeDay(f));
  t('nofix', () => adventure(f, { fixes: false }));
  const r = t('all', () => orThrow(adventure(f)));
  console.log(r.encounters.filter((e) => !e.problem && e.fix).length);
}
