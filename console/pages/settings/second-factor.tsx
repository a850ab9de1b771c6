import { useState } from 'react';
import { renderSVG } from 'uqr';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { Dialog, Form, FormAction, shownOnce } from '../../ui/actions.tsx';
import { filledIn } from '../../ui/fields.tsx';
import { Panel } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Tag } from '../../ui/tag.tsx';
import { countOf } from '../../ui/text.tsx';
import { CURRENT_PASSWORD } from './proof.ts';

const CODE = {
  initial: { code: '' },
  fields: { code: { label: 'Code', isRequired: true, autoComplete: 'one-time-code' } },
};

const codesShown = ({ body }: { body: Schemas['RecoveryCodes'] }) =>
  shownOnce(
    'the codes',
    body.recovery_codes.join('\n'),
    'Keep these recovery codes somewhere safe. Each logs you in once, and they are shown only now.',
  );

export function SecondFactor() {
  const query = useApi('getSecondFactor');
  const isOn = query.data?.enabled;
  const actions = (
    <>
      {/* It stays mounted, since the factor is on while the codes are still being read. */}
      <Dialog
        label="Turn on"
        title="Turn on a second factor"
        look="row"
        need="viewer"
        isHidden={isOn !== false}
      >
        {(close) => <Enrolment onDone={close} />}
      </Dialog>
      {isOn && (
        <FormAction
          label="New recovery codes"
          look="row"
          need="viewer"
          {...CODE}
          submit={(api, body) => api.renewRecoveryCodes({ body }).then(codesShown)}
        />
      )}
      {isOn && (
        <FormAction
          label="Turn off"
          look="row"
          need="viewer"
          isDangerous
          {...CODE}
          submit={(api, body) => api.disableSecondFactor({ body })}
        />
      )}
    </>
  );
  return (
    <Panel title="Second factor" isPadded actions={actions}>
      <Loaded query={query}>
        {({ enabled, recovery_codes_left }) =>
          enabled ? (
            <p>
              <Tag value="ok" label="On" /> {countOf(recovery_codes_left, 'recovery code')} left.
            </p>
          ) : (
            <p>
              <Tag value="off" /> With one, a login also needs a code from an authenticator app.
            </p>
          )
        }
      </Loaded>
    </Panel>
  );
}

function Enrolment({ onDone }: { onDone: () => void }) {
  const [begun, setBegun] = useState<Schemas['Enrolment']>();
  if (!begun)
    return (
      <Form
        key="begin"
        verb="Next"
        initial={{ current_password: '' }}
        fields={{ current_password: CURRENT_PASSWORD }}
        submit={async (api, values) =>
          setBegun((await api.beginSecondFactor({ body: filledIn(values) })).body)
        }
      />
    );
  return (
    <Form
      key="confirm"
      verb="Turn on"
      {...CODE}
      onDone={onDone}
      submit={(api, body) => api.confirmSecondFactor({ body }).then(codesShown)}
    >
      <p>
        Scan this with your authenticator, or enter <code>{begun.secret}</code>.
      </p>
      <img
        width={180}
        height={180}
        alt="The secret, as a QR code"
        src={`data:image/svg+xml,${encodeURIComponent(renderSVG(begun.otpauth_url, { border: 4 }))}`}
      />
    </Form>
  );
}
