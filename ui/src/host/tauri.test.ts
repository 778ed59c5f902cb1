// What only a phone's shell does, on Tauri's own stand-in for it.
import { mockIPC } from '@tauri-apps/api/mocks';
import { expect, test, vi } from 'vitest';

async function onAndroid(answer = () => null) {
  const calls = [];
  vi.resetModules();
  vi.stubGlobal('window', { hanoiSystem: 'android', crypto });
  vi.stubGlobal('navigator', {});
  mockIPC((command, args) => (calls.push({ command, args }), answer()));
  return { host: (await import('./tauri')).host, calls };
}

test('Back is heard while it is taken, and then left to the system', async () => {
  const { host, calls } = await onAndroid();
  const onBack = vi.fn();
  const letGo = await host.takeBackButton(onBack);
  calls[0].args.handler.onmessage({ canGoBack: false });
  await letGo();
  expect(onBack).toHaveBeenCalledOnce();
  expect(calls.map(({ command, args }) => [command, args.event])).toEqual([
    ['plugin:app|register_listener', 'back-button'],
    ['plugin:app|remove_listener', 'back-button'],
  ]);
});

test('haptics go to the plugin, and a phone with no vibrator plays on', async () => {
  const { host, calls } = await onAndroid(() => Promise.reject(new Error('no vibrator')));
  host.vibrate('land');
  host.vibrate('win');
  await vi.waitFor(() =>
    expect(calls).toEqual([
      { command: 'plugin:haptics|impact_feedback', args: { style: 'light' } },
      { command: 'plugin:haptics|notification_feedback', args: { type: 'success' } },
    ]),
  );
});

test.each([
  [{ fault: { type: 'denied' }, cause: 'os error 13' }, 'denied', 'os error 13'],
  ['no such command', 'other', 'no such command'],
])('a file that fails with %j has a fault and a cause', async (error, type, cause) => {
  const { host } = await onAndroid(() => Promise.reject(error));
  expect(await host.openProgress(() => undefined)).toEqual({
    type: 'failed',
    fault: { type },
    cause,
  });
});
