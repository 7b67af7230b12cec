// `npm run reference`: rewrites docs/reference/.
import { writeAtomically } from '../../core/node/write.ts';
import { referencePages } from './pages.ts';

for (const [path, text] of Object.entries(referencePages())) writeAtomically(path, text);
