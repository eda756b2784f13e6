// Telling a player who is not looking that a room needs them.
import { computed, effect, signal } from "@preact/signals";
import type { Room } from "picafija";
import { nameOf, t } from "../text";
import { isInView } from "./attention";
import { needOf, opposingSeat } from "./need";
import { notificationsOn, soundOn } from "./preferences";
import { hashOf, linkTo } from "./route";

const WORKER = "worker.js";

/** They need HTTPS or localhost, and no browser lets a frame ask for them. */
export const canNotify =
  "Notification" in window && "serviceWorker" in navigator && parent === window;

export const permission = signal(canNotify ? Notification.permission : "denied");

export const isNotifying = computed(() => notificationsOn.value && permission.value === "granted");

/** The need that each room was last seen with, so that none is announced twice. */
const seen = new Map<string, string>();

/** Phones show notifications only through a service worker. Ours does nothing else. */
let worker: Promise<ServiceWorkerRegistration> | undefined;

effect(() => {
  if (!isNotifying.value) return;
  worker ??= startWorker();
  if (isInView.value) worker.then(closeAll).catch(() => {});
});

export async function setNotifying(on: boolean): Promise<void> {
  notificationsOn.value = on;
  if (on) permission.value = await Notification.requestPermission();
}

/** Notifies of a room's need if it is new, and this tab is out of view. */
export function announce(room: Room): void {
  const need = needOf(room);
  const moment = `${need} ${room.turn?.number}`;
  if (!need || seen.get(room.code) === moment) return;
  seen.set(room.code, moment);
  if (isInView.peek() || !isNotifying.peek()) return;

  const options = {
    body: t().against(nameOf(room, opposingSeat(room))),
    // Several tabs may tell of the same need, and the tag makes them one notification.
    tag: `${room.code} ${moment}`,
    silent: !soundOn.peek(),
    data: linkTo(hashOf({ screen: "room", code: room.code })),
  };
  const title = t().needs[need];
  worker?.then((ready) => ready.showNotification(title, options)).catch(() => {});
}

async function startWorker(): Promise<ServiceWorkerRegistration> {
  // The page's security policy takes a script's address only from a Trusted Types policy.
  const { trustedTypes } = window as {
    trustedTypes?: { createPolicy<Policy>(name: string, policy: Policy): Policy };
  };
  const policy = trustedTypes?.createPolicy("worker", { createScriptURL: (_: string) => WORKER });
  await navigator.serviceWorker.register(policy?.createScriptURL(WORKER) ?? WORKER);
  return navigator.serviceWorker.ready;
}

async function closeAll(ready: ServiceWorkerRegistration): Promise<void> {
  for (const notification of await ready.getNotifications()) notification.close();
}
