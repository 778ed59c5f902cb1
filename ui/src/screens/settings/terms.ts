import game from '../../../../LICENSE?raw';
import { host } from '../../host';
import { t } from '../../text';

export interface Licence {
  title: string;
  terms: string;
}

/** A section's first line is its packages, each with its version. */
function titleOf(section: string): string {
  const packages = section.slice(0, section.indexOf('\n')).split(', ');
  const [name = '', ...others] = new Set(packages.map((each) => each.split(' ')[0]));
  return others.length > 0 ? t('licence-andMore', { name, more: others.length }) : name;
}

/** Joins the lines of a paragraph, so that a narrow screen can break them itself. */
export function unwrapped(terms: string): string {
  return terms.replace(/(\w[.,]?) *\n *(?=[\w"])/g, '$1 ');
}

export async function loadLicences(): Promise<Licence[]> {
  const [opening = '', ...sections] = (await host.licences()).split(/\n\n#{80}\n/);
  return [
    { title: t('licence-about'), terms: opening },
    { title: t('home-title'), terms: game },
    ...sections.map((terms) => ({ title: titleOf(terms), terms })),
  ];
}
