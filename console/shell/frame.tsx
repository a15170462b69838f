import { AppShell, Burger, Button, Container, Group, NavLink, Select, useMatches } from "@mantine/core";
import { useDidUpdate, useDisclosure } from "@mantine/hooks";
import { Suspense, useRef } from "react";
import { Redirect, Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { Loading } from "../parts/loaded.tsx";
import { useViewer } from "../project/viewer.ts";
import { AccountMenu } from "./account-menu.tsx";
import { Brand } from "./brand.tsx";
import { CrashGuard } from "./crash-guard.tsx";
import { PAGES } from "./pages.ts";

export function Frame({ onChooseWorkspace }: { onChooseWorkspace(id: string | null): void }) {
  const viewer = useViewer();
  const pages = PAGES.filter(({ isFor }) => isFor(viewer));
  const [place] = useHashLocation();
  const [isMenuOpen, menu] = useDisclosure();
  const isNarrow = useMatches({ base: true, sm: false });
  const main = useRef<HTMLElement>(null);

  // As a new page would, for those who use a keyboard or a screen reader. A page's own tabs keep their focus.
  useDidUpdate(() => {
    menu.close();
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [place]);

  return (
    <AppShell header={{ height: 56 }} navbar={{ width: 216, breakpoint: "sm", collapsed: { mobile: !isMenuOpen } }}>
      <AppShell.Header>
        <Group h="100%" px="md" gap="sm" wrap="nowrap">
          <Burger opened={isMenuOpen} onClick={menu.toggle} hiddenFrom="sm" size="sm" aria-label="Menu" />
          <Brand />
          <Button
            className="skip-link"
            size="xs"
            onClick={() =>
              main.current?.focus()}
          >
            Skip to content
          </Button>
          <AccountMenu />
        </Group>
      </AppShell.Header>

      <AppShell.Navbar p="sm" inert={isNarrow && !isMenuOpen} style={{ overflowY: "auto" }}>
        {viewer.memberships.length > 0 && (
          <Select
            aria-label="Workspace shown"
            mb="sm"
            allowDeselect={false}
            value={viewer.workspace?.id ?? "shared"}
            onChange={onChooseWorkspace}
            data={[
              ...viewer.isOperator ? [{ value: "shared", label: "Shared content" }] : [],
              ...viewer.memberships.map(({ id, name }) => ({ value: id, label: name })),
            ]}
          />
        )}
        {pages.map(({ path, label, Icon }) => (
          <NavLink
            key={path}
            href={`#${path}`}
            label={label}
            leftSection={<Icon width={18} />}
            aria-current={place.startsWith(path) ? "page" : undefined}
            onClick={menu.close}
            bdrs="md"
            fw={500}
          />
        ))}
      </AppShell.Navbar>

      <AppShell.Main ref={main} tabIndex={-1}>
        <Container size={1200} px={{ base: "sm", sm: "xl" }} py="lg">
          <Router hook={useHashLocation}>
            <Switch>
              {pages.map(({ path, Content }) => (
                <Route key={path} path={`${path}/:detail?`}>
                  {({ detail }: { detail?: string }) => (
                    <CrashGuard key={`${path} ${viewer.workspace?.id}`}>
                      <Suspense fallback={<Loading />}>
                        <Content detail={detail} />
                      </Suspense>
                    </CrashGuard>
                  )}
                </Route>
              ))}
              <Redirect to={pages[0]!.path} replace />
            </Switch>
          </Router>
        </Container>
      </AppShell.Main>
    </AppShell>
  );
}
