/** Flags that keep Chromium from spending CPU on a window that no test looks at. */

/** Each browser would load these pages for its address bar, in a process of their own. */
const ADDRESS_BAR = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI"];

/** Chromium heeds only the last `--disable-features`, so what Playwright turns off is named again. */
const OFF_IN_PLAYWRIGHT = [
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "TcpPortRandomizationWin",
  "ThirdPartyStoragePartitioning",
];

export const LEAN_FLAGS: string[] = [
  "--in-process-gpu",
  // No tab strip or toolbar to draw.
  "--kiosk",
  "--animation-duration-scale=0",
  `--disable-features=${[...ADDRESS_BAR, ...OFF_IN_PLAYWRIGHT].join(",")}`,
];
