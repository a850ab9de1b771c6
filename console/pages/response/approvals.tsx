import { useApi } from '../../api/hooks.ts';
import { choice, useFilters } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import { NoRows, Pager } from '../../ui/table.tsx';
import { ApprovalCard } from './approval-card.tsx';

const FILTERS = {
  status: choice('Status', ['pending', 'approved', 'rejected', 'expired', 'cancelled'], 'pending'),
};

export default function Approvals() {
  const { query, paging, bar } = useFilters(FILTERS);
  return (
    <Page title="Approvals">
      {bar}
      <Loaded query={useApi('listApprovals', { query }, { isLive: true })}>
        {({ count, results }) => (
          <>
            {results.map((approval) => (
              <ApprovalCard key={approval.id} of={approval} />
            ))}
            {results.length === 0 && (
              <Panel>
                <NoRows
                  paging={paging}
                  empty={[
                    'Nothing awaits a decision',
                    'A playbook asks here before it does what needs a person.',
                  ]}
                />
              </Panel>
            )}
            {results.length > 0 && count > query.limit && <Pager count={count} paging={paging} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
