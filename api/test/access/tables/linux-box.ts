// Columns: guest, unconfirmed, free, premium, business, instructor, admin, super-admin.
// prettier-ignore
export default {
  'GET /api/linux-box':              '- - - x x - x x',
  'GET /api/linux-box/parts/{part}': '- - x x x x x x',
  'GET /api/linux-box/packages':     'x x x x x x x x',
  'GET /api/admin/linux-box':        '- - - - - - x x',
  'POST /api/admin/linux-box/build': '- - - - - - x x',
  'PUT /api/admin/linux-box/image':  '- - - - - - x x',
};
