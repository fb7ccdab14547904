import { serve } from '@woundbook/ui/serve';
import { answerCreature } from '../creature/answer.ts';
import { answerDice } from '../dice/answer.ts';
import { answerOdds } from '../odds/answer.ts';

export const JOBS = { creature: answerCreature, dice: answerDice, odds: answerOdds };

serve(JOBS);
