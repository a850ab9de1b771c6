export function finding(n: number, cves: number) {
  const id = `CVE-2024-${10_000 + (n % cves)}`;
  return {
    VulnerabilityID: id,
    PkgName: `package-${Math.floor(n / 50)}`,
    InstalledVersion: '1.0.0',
    FixedVersion: '1.0.1',
    Severity: ['LOW', 'MEDIUM', 'HIGH', 'CRITICAL'][n % 4],
    Title: `Synthetic flaw ${id}`,
    Description: `A synthetic description of ${id}. `.repeat(8),
    References: [`https://advisories.example/${id}`],
  };
}

/** A Trivy report on one asset, whose findings go round that many CVEs. */
export function syntheticReport(name: string, findings: number, cves: number): string {
  const Vulnerabilities = Array.from({ length: findings }, (_, n) => finding(n, cves));
  return JSON.stringify({
    SchemaVersion: 2,
    ArtifactName: name,
    Results: [{ Target: 'lock', Vulnerabilities }],
  });
}
