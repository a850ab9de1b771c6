import {
  Bell,
  BookOpen,
  Briefcase,
  Bug,
  ClipboardCheck,
  Cloud,
  CloudAlert,
  Crosshair,
  Eye,
  EyeOff,
  FileCheck,
  LayoutDashboard,
  ListChecks,
  type LucideIcon,
  Microscope,
  Radar,
  Rss,
  Server,
  Settings,
  Stamp,
  Ticket,
  Workflow,
  Wrench,
} from 'lucide-react';
import { Fragment } from 'react';
import { NavLink } from 'react-router';

export const SECTIONS: [heading: string, links: [label: string, to: string, icon: LucideIcon][]][] =
  [
    [
      '',
      [
        ['Overview', '/', LayoutDashboard],
        ['Blind spots', '/coverage', EyeOff],
        ['Report and evidence', '/evidence', FileCheck],
      ],
    ],
    [
      'Exposure',
      [
        ['Vulnerabilities', '/vulnerabilities', Bug],
        ['Assets', '/assets', Server],
        ['Scanners', '/scanners', Radar],
        ['Tickets', '/tickets', Ticket],
      ],
    ],
    [
      'Intelligence',
      [
        ['Indicators', '/indicators', Crosshair],
        ['Analyses', '/analyses', Microscope],
        ['Sightings', '/sightings', Eye],
        ['Sources', '/sources', Rss],
        ['Allow and block', '/lists', ListChecks],
      ],
    ],
    [
      'Cloud',
      [
        ['Accounts and scans', '/cloud', Cloud],
        ['Findings', '/findings', CloudAlert],
        ['Compliance', '/compliance', ClipboardCheck],
      ],
    ],
    [
      'Response',
      [
        ['Alerts', '/alerts', Bell],
        ['Cases', '/cases', Briefcase],
        ['Approvals', '/approvals', Stamp],
        ['Playbooks', '/playbooks', Workflow],
      ],
    ],
    [
      'Platform',
      [
        ['Tools', '/tools', Wrench],
        ['Settings', '/settings', Settings],
      ],
    ],
  ];

export function Navigation() {
  return (
    <nav className="navigation" aria-label="Main" style={{ marginTop: 8 }}>
      {SECTIONS.map(([heading, links]) => (
        <Fragment key={heading}>
          {heading && <p>{heading}</p>}
          {links.map(([label, to, Icon]) => (
            <NavLink key={to} to={to} end={to === '/'}>
              <Icon size={15} />
              {label}
            </NavLink>
          ))}
        </Fragment>
      ))}
      <a href="/docs" target="_blank" rel="noreferrer">
        <BookOpen size={15} />
        API reference
      </a>
    </nav>
  );
}
