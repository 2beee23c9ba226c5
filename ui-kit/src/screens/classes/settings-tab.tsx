import { ArchiveIcon, Trash2Icon, UserMinusIcon, UserPlusIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TaughtClass } from '@hisn/application/contract/teaching.ts';
import { displayName } from '@hisn/domain';
import { Button } from '../../components/button/button.tsx';
import { Card } from '../../components/card/card.tsx';
import { ConfirmDialog } from '../../components/dialog/confirm-dialog.tsx';
import { Form } from '../../components/form/form.tsx';
import { SubmitButton } from '../../components/form/submit-button.tsx';
import { Row } from '../../components/layout/row.tsx';
import { Stack } from '../../components/layout/stack.tsx';
import { Section } from '../../components/section/section.tsx';
import { TextArea } from '../../components/text-area/text-area.tsx';
import { TextField } from '../../components/text-field/text-field.tsx';
import { toasts } from '../../components/toast/toast-queue.ts';
import { FormDialog } from '../admin/form-dialog.tsx';
import { wholeList } from '../admin/list-model.ts';
import { ListView } from '../admin/list-view.tsx';
import { Person } from '../admin/person.tsx';
import type { ClassSettingsModel } from './class-model.ts';

export function SettingsTab({ model, taught }: { model: ClassSettingsModel; taught: TaughtClass }): ReactNode {
  const { t } = useTranslation('teaching');
  const [asking, setAsking] = useState<'teacher' | 'delete' | null>(null);
  const { edit } = model;
  const addTeacher = (
    <Button variant="secondary" size="sm" icon={UserPlusIcon} onClick={() => setAsking('teacher')}>
      {t('addTeacher')}
    </Button>
  );

  return (
    <Stack gap={6}>
      <Card>
        <Form
          action={edit}
          input={({ text }) => ({ name: text('name'), description: text('description') })}
          onDone={() => toasts.success(t('admin:form.saved'))}
        >
          <TextField name="name" label={t('name')} defaultValue={taught.name} required />
          <TextArea name="description" label={t('description')} defaultValue={taught.description} rows={3} />
          <Row>
            <SubmitButton>{t('common:action.save')}</SubmitButton>
          </Row>
        </Form>
      </Card>
      <Section title={t('teachers')} lead={t('teachersNote')} actions={addTeacher}>
        <ListView
          label={t('teachers')}
          list={wholeList(taught.teachers)}
          rowKey={({ id }) => id}
          rowName={displayName}
          empty={null}
          columns={[{ id: 'name', header: t('name'), cell: (teacher) => <Person person={teacher} /> }]}
          rowActions={[
            {
              label: t('common:action.remove'),
              icon: UserMinusIcon,
              danger: true,
              when: ({ id }) => taught.teachers.length > 1 && (taught.owns || id === model.viewerId),
              confirm: t('confirmRemoveTeacher'),
              action: model.removeTeacher,
            },
          ]}
        />
      </Section>
      <Section title={t('endOfTerm')} lead={t('endOfTermNote')}>
        <Row>
          <Button variant="secondary" icon={ArchiveIcon} onClick={() => void edit.run({ archived: !taught.archived })}>
            {t(taught.archived ? 'restore' : 'archive')}
          </Button>
          {taught.owns && (
            <Button variant="danger" icon={Trash2Icon} onClick={() => setAsking('delete')}>
              {t('deleteClass')}
            </Button>
          )}
        </Row>
      </Section>
      {asking === 'teacher' && (
        <FormDialog
          title={t('addTeacher')}
          initial={{ email: '' }}
          save={model.addTeacher}
          submitLabel={t('common:action.add')}
          onClose={() => setAsking(null)}
          fields={[{ kind: 'text', type: 'email', name: 'email', label: t('teacherEmail'), required: true }]}
        />
      )}
      {asking === 'delete' && (
        <ConfirmDialog
          open
          danger
          title={t('deleteClass')}
          confirmLabel={t('common:action.delete')}
          action={model.remove}
          onConfirm={() => model.remove.run()}
          onClose={() => setAsking(null)}
        >
          {t('confirmDeleteClass')}
        </ConfirmDialog>
      )}
    </Stack>
  );
}
