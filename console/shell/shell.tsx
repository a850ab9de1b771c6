import { Burger, Drawer, Kbd } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { Search as SearchIcon } from 'lucide-react';
import { lazy, Suspense, useEffect, useRef, useState } from 'react';
import { useLocation } from 'react-router';
import { SampleBanner } from '../sample/banner.tsx';
import { Loading } from '../ui/states.tsx';
import { Boundary } from './boundary.tsx';
import { Brand } from './gate.tsx';
import { TeamMenu, UserMenu } from './menus.tsx';
import { Navigation } from './navigation.tsx';
import { Pages } from './routes.tsx';

const Search = lazy(() => import('./search.tsx'));

export function Shell() {
  const { pathname } = useLocation();
  const [open, setOpen] = useState<'search' | 'navigation'>();
  const close = () => setOpen(undefined);
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    setOpen(undefined);
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [pathname]);
  useHotkeys([['mod+K', () => setOpen('search')]], []);
  useHotkeys([
    ['/', () => setOpen('search')],
    ['j', () => focusRow(1)],
    ['k', () => focusRow(-1)],
  ]);
  return (
    <div className="shell">
      <div className="sidebar">
        <button className="skip" onClick={() => main.current?.focus()}>
          Skip to the page
        </button>
        <Brand />
        <Navigation />
      </div>
      <div>
        <header className="topbar">
          <Burger
            size="sm"
            hiddenFrom="md"
            aria-label="Open the navigation"
            onClick={() => setOpen('navigation')}
          />
          <button className="search-button" onClick={() => setOpen('search')}>
            <SearchIcon size={14} />
            <span>Search for an indicator, CVE, asset or case</span>
            <Kbd size="xs" visibleFrom="md" aria-hidden>
              /
            </Kbd>
          </button>
          <TeamMenu />
          <UserMenu />
        </header>
        <main ref={main} tabIndex={-1}>
          <SampleBanner />
          <Boundary key={pathname}>
            <Suspense fallback={<Loading />}>
              <Pages />
            </Suspense>
            <Suspense>{open === 'search' && <Search onClose={close} />}</Suspense>
          </Boundary>
        </main>
      </div>
      <Drawer opened={open === 'navigation'} onClose={close} size={250} title={<Brand />}>
        <Navigation />
      </Drawer>
    </div>
  );
}

function focusRow(step: 1 | -1): void {
  const rows = [...document.querySelectorAll('main tbody tr:has(.main a)')];
  const here = rows.findIndex((row) => row.contains(document.activeElement));
  rows[Math.max(here + step, 0)]?.querySelector<HTMLElement>('.main a')?.focus();
}
