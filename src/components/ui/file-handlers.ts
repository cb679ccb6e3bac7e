interface FileHandlers {
  /** For both `dragover` and `drop`. */
  onDrag(event: DragEvent): void;
  /** For the `change` of a file input. */
  onPick(event: { currentTarget: HTMLInputElement }): void;
}

/** Hands `open` the file that is dropped or picked. */
export const createFileHandlers = (open: (file?: File) => unknown): FileHandlers => ({
  onDrag(event) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') open(event.dataTransfer.files[0]);
  },
  onPick({ currentTarget: picker }) {
    open(picker.files?.[0]);
    // The same file can then be picked again.
    picker.value = '';
  },
});
