import type { ReactNode } from 'react';
import { ProblemAlert } from '../../components/alert/problem-alert.tsx';
import { FilePicker, type FilePickerProps } from '../../components/file-picker/file-picker.tsx';
import type { Action } from '../../model/action.ts';

export interface ZipImportModel<Report> {
  readonly file: Pick<File, 'name' | 'size'> | null;
  /** Says what importing a zip would do, and saves nothing. */
  readonly check: Action<File, Report>;
  readonly confirm: Action<void, Report>;
}

type Props = Pick<FilePickerProps, 'label' | 'description'> & { model: ZipImportModel<unknown> };

export function ZipPicker({ model: { file, check, confirm }, ...words }: Props): ReactNode {
  return (
    <>
      <FilePicker
        {...words}
        accept={['.zip']}
        files={file ? [file] : []}
        pending={check.pending || confirm.pending}
        onSelect={([chosen]) => chosen && void check.run(chosen)}
      />
      <ProblemAlert problem={check.problem ?? confirm.problem} />
    </>
  );
}
