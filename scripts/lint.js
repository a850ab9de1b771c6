// The type check and ESLint on the same TypeScript programs, so that each type is worked out only once.
// Plain JavaScript, so that it needs no build.
import { join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript';
import { TYPED } from '../eslint.config.js';
import { ROOT } from './setup.js';

function loadProgram(folder) {
  const config = ts.getParsedCommandLineOfConfigFile(
    join(ROOT, folder, 'tsconfig.json'),
    { noEmit: true },
    {
      ...ts.sys,
      onUnRecoverableConfigFileDiagnostic(fault) {
        throw new Error(describe([fault]));
      },
    },
  );
  return ts.createProgram({
    rootNames: config.fileNames,
    options: config.options,
    configFileParsingDiagnostics: ts.getConfigFileParsingDiagnostics(config),
  });
}

function describe(diagnostics) {
  return ts.formatDiagnostics(diagnostics, {
    getCanonicalFileName: (name) => name,
    getCurrentDirectory: () => ROOT,
    getNewLine: () => '\n',
  });
}

const programs = ['.', 'console'].map(loadProgram);
const typeErrors = programs.flatMap((program) => ts.getPreEmitDiagnostics(program));
process.stdout.write(describe(typeErrors));

const eslint = new ESLint({
  cwd: ROOT,
  overrideConfig: {
    ...TYPED,
    languageOptions: { parserOptions: { projectService: false, programs } },
  },
});
const results = await eslint.lintFiles('.');
process.stdout.write(await (await eslint.loadFormatter()).format(results));

// A warning fails too.
if (typeErrors.length > 0 || results.some(({ messages }) => messages.length > 0))
  process.exitCode = 1;
