export { AdventureReport } from './report.tsx';
export { SampleFights } from './sample-fights.tsx';
