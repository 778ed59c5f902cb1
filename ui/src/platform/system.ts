import { host } from '../host';

export const isApple = host.system === 'macos' || host.system === 'ios';
