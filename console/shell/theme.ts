import { Badge, Card, createTheme, type CSSVariablesResolver, Modal, Notification, Table } from "@mantine/core";

export const theme = createTheme({
  primaryColor: "indigo",
  primaryShade: 8,
  defaultRadius: "md",
  respectReducedMotion: true,
  cursorType: "pointer",
  headings: { fontWeight: "650", sizes: { h1: { fontSize: "1.6rem" }, h2: { fontSize: "1.05rem" } } },
  components: {
    Badge: Badge.extend({ defaultProps: { variant: "light", tt: "none", fw: 600, radius: "sm", miw: "max-content" } }),
    Card: Card.extend({ defaultProps: { withBorder: true, padding: "lg", bg: "var(--mantine-color-body)" } }),
    Modal: Modal.extend({
      defaultProps: { closeButtonProps: { "aria-label": "Close" } },
      styles: { title: { fontWeight: 650 } },
    }),
    Notification: Notification.extend({
      defaultProps: { withBorder: true, closeButtonProps: { "aria-label": "Dismiss" } },
    }),
    Table: Table.extend({ defaultProps: { verticalSpacing: "xs" } }),
  },
});

/** The library's own dimmed text is too faint to read at small sizes. */
export const colourVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: { "--mantine-color-dimmed": "#5f6771", "--mantine-color-placeholder": "#6f7780" },
  dark: {
    "--mantine-color-dimmed": "#a3a3a3",
    "--mantine-color-placeholder": "#979797",
    // Its own are so near to white that a red button looks like any other.
    "--mantine-color-red-light-color": "var(--mantine-color-red-3)",
    "--mantine-color-indigo-light-color": "var(--mantine-color-indigo-2)",
  },
});
