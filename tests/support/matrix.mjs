/** `npm test` checks a sample of the largest matrices, and `npm run test:release` all of each. */
export const IS_FULL_MATRIX = process.env.HANOI_TEST_MATRIX === 'full';
