// `merlon serve`, with the server-side contract check.
import { serve } from '../../cli/serve.ts';
import './cheap-hash.ts';
import { createServerCheck } from './server-check.ts';

await serve({ inspect: createServerCheck() });
