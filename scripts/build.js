// npm's `prepare` step: it runs after an install, before `npm pack`, and for a git dependency.
import { declareClientTypes, ensureBuilt, noteInstalled } from './setup.js';

noteInstalled();
ensureBuilt();
declareClientTypes();
