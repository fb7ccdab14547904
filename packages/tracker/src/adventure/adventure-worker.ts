import { serve } from '@woundbook/ui/serve';
import { JOBS } from './jobs.ts';

serve(JOBS);
