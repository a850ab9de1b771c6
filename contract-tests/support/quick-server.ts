// `merlon serve`, for tests that are not about its start.
import { serve } from '../../cli/serve.ts';
import './cheap-hash.ts';

await serve();
