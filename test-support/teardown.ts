import { cleanUp } from './cleanup.ts';

after(cleanUp);
