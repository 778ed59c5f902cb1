import { invoke } from '@tauri-apps/api/core';

function feel(command: string, args: Record<string, string>): void {
  // A phone without a vibrator plays on.
  invoke(`plugin:haptics|${command}`, args).catch(() => undefined);
}

export const haptics = {
  lift: () => feel('impact_feedback', { style: 'soft' }),
  land: () => feel('impact_feedback', { style: 'light' }),
  refuse: () => feel('notification_feedback', { type: 'warning' }),
  win: () => feel('notification_feedback', { type: 'success' }),
};
