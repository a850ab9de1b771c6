import { isFields } from '../../../../kernel/json.ts';
import { holdsKnownSecret, isLiteralSecret } from '../config/secrets.ts';
import { type Attribute, firstOf } from './attribute.ts';
import {
  both,
  check,
  is,
  isInternet,
  isOff,
  sensitiveAmong,
  type Test,
  unlessKnown,
  unlessSet,
} from './check.ts';

const SOURCES = ['cidr_blocks', 'ipv6_cidr_blocks', 'cidr_ipv4', 'cidr_ipv6'];
const ATTACHMENTS = ['role_', 'user_', 'group_', ''].map((to) => `aws_iam_${to}policy_attachment`);
const ADMIN = /^arn:[\w-]+:iam::aws:policy\/(AdministratorAccess|IAMFullAccess|PowerUserAccess)$/;
const BLOCKS = [
  'block_public_acls',
  'block_public_policy',
  'ignore_public_acls',
  'restrict_public_buckets',
];
const COPIED_FROM = ['replicate_source_db', 'replication_source_identifier'];
const LISTENERS = 'aws_lb_listener aws_alb_listener';
const OLD_POLICY = /^ELBSecurityPolicy-(2015-05|2016-08|FS-2018-06)$|-(TLS|TLS13|FS)-1-[01]-/;
const SEARCH = 'aws_opensearch_domain aws_elasticsearch_domain';

const openIngress: Test = (rule) => {
  if (rule.get('type').text === 'egress') return undefined;
  const protocol = rule.get('ip_protocol').text || rule.get('protocol').text;
  const ports = sensitiveAmong(protocol, () =>
    /^(-1|all)$/.test(protocol)
      ? ['*']
      : [`${rule.get('from_port').text}-${rule.get('to_port').text}`],
  );
  const sources = SOURCES.map((key) => rule.get(key));
  const source = ports && firstOf(sources, (each) => each.find(isInternet) !== undefined);
  return source ? `${source.find(isInternet)?.text ?? ''} reaches ${ports}.` : undefined;
};

const secretInUserData: Test = (resource) => {
  const { text } = resource.get('user_data');
  const isLeaked = [text, Buffer.from(text, 'base64').toString()].some(holdsKnownSecret);
  return isLeaked ? 'user_data holds a token, a private key or a password.' : undefined;
};

function secretInVariables(environment: Attribute): string | undefined {
  const variables = environment.get('variables');
  const names = isFields(variables.value) ? Object.keys(variables.value) : [];
  const found = names.find((name) => isLiteralSecret(name, variables.get(name).text));
  return found && `The variable ${found} holds a secret.`;
}

export const AWS_CHECKS = [
  check('aws_security_group aws_default_security_group', 'open-ingress', openIngress, {
    each: 'ingress',
  }),
  check('aws_security_group_rule aws_vpc_security_group_ingress_rule', 'open-ingress', openIngress),

  check(
    'aws_s3_bucket aws_s3_bucket_acl',
    'public-storage',
    is('acl', 'public-read', 'authenticated-read'),
  ),
  check('aws_s3_bucket aws_s3_bucket_acl', 'public-storage', is('acl', 'public-read-write'), {
    severity: 'critical',
  }),
  check('aws_s3_bucket_acl', 'public-storage', is('grantee.0.uri', /\/(All|Authenticated)Users$/), {
    each: 'access_control_policy.0.grant',
  }),
  check('aws_ami_launch_permission', 'public-storage', is('group', 'all')),
  check('aws_db_snapshot', 'public-storage', is('shared_accounts', 'all')),
  ...BLOCKS.map((setting) =>
    check(
      'aws_s3_bucket_public_access_block aws_s3_account_public_access_block',
      'public-access-block-off',
      isOff(setting),
    ),
  ),
  check(
    'aws_db_instance aws_rds_cluster_instance aws_redshift_cluster aws_dms_replication_instance aws_mq_broker',
    'public-database',
    is('publicly_accessible', 'true'),
  ),
  check(
    'aws_eks_cluster',
    'public-endpoint',
    both(
      is('vpc_config.0.endpoint_public_access', 'true'),
      is('vpc_config.0.public_access_cidrs', '0.0.0.0/0'),
    ),
  ),
  check('aws_lambda_function_url', 'public-endpoint', is('authorization_type', 'NONE')),
  check(
    'aws_lambda_permission',
    'public-endpoint',
    unlessSet(['source_arn', 'source_account', 'principal_org_id'], is('principal', '*')),
  ),

  check(
    'aws_db_instance aws_rds_cluster aws_docdb_cluster aws_neptune_cluster',
    'unencrypted-storage',
    unlessKnown('snapshot_identifier', /./, unlessSet(COPIED_FROM, isOff('storage_encrypted'))),
  ),
  check(
    'aws_ebs_volume aws_efs_file_system aws_redshift_cluster',
    'unencrypted-storage',
    isOff('encrypted'),
  ),
  check('aws_instance', 'unencrypted-storage', is('root_block_device.0.encrypted', 'false')),
  check('aws_instance', 'unencrypted-storage', is('encrypted', 'false'), {
    each: 'ebs_block_device',
  }),
  check('aws_ebs_encryption_by_default', 'unencrypted-storage', is('enabled', 'false')),
  check(
    'aws_elasticache_replication_group',
    'unencrypted-storage',
    isOff('at_rest_encryption_enabled'),
  ),
  check(SEARCH, 'unencrypted-storage', isOff('encrypt_at_rest.0.enabled')),

  check('aws_elasticache_replication_group', 'weak-transport', isOff('transit_encryption_enabled')),
  check(SEARCH, 'weak-transport', is('domain_endpoint_options.0.enforce_https', 'false')),
  check(
    LISTENERS,
    'weak-transport',
    both(is('protocol', 'HTTP'), is('default_action.0.type', 'forward')),
  ),
  check(
    LISTENERS,
    'weak-transport',
    both(is('protocol', 'HTTPS', 'TLS'), is('ssl_policy', OLD_POLICY)),
  ),
  check(
    'aws_cloudfront_distribution',
    'weak-transport',
    is('default_cache_behavior.0.viewer_protocol_policy', 'allow-all'),
  ),

  check(
    'aws_db_instance',
    'no-backups',
    unlessSet(['replicate_source_db'], is('backup_retention_period', '0')),
  ),
  check(
    'aws_instance aws_launch_template aws_launch_configuration',
    'imds-v1',
    unlessKnown(
      'metadata_options.0.http_endpoint',
      /disabled/,
      is('metadata_options.0.http_tokens', 'optional'),
    ),
  ),
  check(
    'aws_instance aws_launch_template aws_launch_configuration',
    'hardcoded-secret',
    secretInUserData,
  ),
  check('aws_lambda_function', 'hardcoded-secret', secretInVariables, { each: 'environment' }),

  check(ATTACHMENTS.join(' '), 'broad-role', is('policy_arn', ADMIN)),
  check('aws_iam_role', 'broad-role', is('managed_policy_arns', ADMIN)),
  check(
    'aws_iam_access_key',
    'long-lived-key',
    () => "It is a user's access key, kept in the state.",
  ),
  check(
    'aws_kms_key',
    'long-lived-key',
    both(isOff('enable_key_rotation'), is('customer_master_key_spec', 'SYMMETRIC_DEFAULT')),
  ),
  check('aws_cloudtrail', 'weak-auditing', is('enable_logging', 'false'), { severity: 'high' }),
  check('aws_cloudtrail', 'weak-auditing', isOff('enable_log_file_validation')),
  check('aws_cloudtrail', 'weak-auditing', isOff('is_multi_region_trail')),
  check('aws_guardduty_detector', 'weak-auditing', is('enable', 'false')),
];
