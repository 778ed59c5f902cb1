export { uiOf } from '../../modes';
export { default as Play } from './Play.svelte';
