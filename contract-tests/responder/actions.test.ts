// The actions that are made from operations. Their cases come from the specs, so they grow with them.
import assert from 'node:assert/strict';
import { actionSpecs } from '../../generated/playbook-catalog.ts';
import { exampleRequest } from '../support/examples.ts';
import { runOf } from '../support/playbooks.ts';
import { newTeam } from '../support/server.ts';
import { specOperations } from '../support/spec.ts';

describe("Merlon's own operations, as steps", () => {
  let team;
  before(async () => (team = await newTeam()));

  for (const { id, operation } of actionSpecs.filter((each) => each.operation)) {
    it(`include ${id}, with its documented example`, async () => {
      const { parts } = await exampleRequest(
        specOperations.find(({ operationId }) => operationId === operation),
        team,
      );
      const parameters = { ...parts.path, ...parts.query, ...parts.body };
      const { status, error } = await runOf(team, {
        steps: [{ id: 'only', action: id, parameters }],
      });
      assert.equal(status, 'success', error);
    });
  }
});
