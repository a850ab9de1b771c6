import { EC2 } from '@aws-sdk/client-ec2';
import {
  allow,
  createGroup,
  createSubnet,
  createVpc,
  launch,
} from '../../test-support/aws/networks.ts';

/** An instance with this private address and a public one, whose group lets nothing in until `open(port)`. */
export async function launchAt(account, name, PrivateIpAddress) {
  const ec2 = account.client(EC2);
  const block = PrivateIpAddress.replace(/\d+$/, '0/24');
  const VpcId = await createVpc(ec2, name, block);
  const SubnetId = await createSubnet(ec2, VpcId, block);
  await ec2.modifySubnetAttribute({ SubnetId, MapPublicIpOnLaunch: { Value: true } });
  const { InternetGatewayId } = (await ec2.createInternetGateway({})).InternetGateway;
  await ec2.attachInternetGateway({ VpcId, InternetGatewayId });
  const { RouteTables } = await ec2.describeRouteTables({
    Filters: [{ Name: 'vpc-id', Values: [VpcId] }],
  });
  await ec2.createRoute({
    RouteTableId: RouteTables[0].RouteTableId,
    DestinationCidrBlock: '0.0.0.0/0',
    GatewayId: InternetGatewayId,
  });
  const GroupId = await createGroup(ec2, VpcId, name);
  const instance = await launch(ec2, name, {
    SubnetId,
    PrivateIpAddress,
    SecurityGroupIds: [GroupId],
  });
  const open = (port) =>
    ec2.authorizeSecurityGroupIngress({ GroupId, IpPermissions: [allow(port)] });
  return { ...instance, GroupId, open };
}
