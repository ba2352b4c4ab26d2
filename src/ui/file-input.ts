import { el } from './dom';

/** A hidden file input. A button opens its picker by clicking it. */
export function fileInput(
  label: string,
  multiple: boolean,
  onFiles: (files: File[]) => void,
): HTMLInputElement {
  const input = el('input', { type: 'file', multiple, hidden: true, 'aria-label': label });
  input.addEventListener('change', () => {
    const files = [...input.files!];
    // Choosing the same file again must count as a change.
    input.value = '';
    if (files.length > 0) onFiles(files);
  });
  return input;
}
