openapi: 3.1.0
info:
  title: Spacelanes
  version: 1.2.0
  description: 'A seed names an endless Classic Traveller (1977) universe. The service keeps no state:
    under `/v1`, one URL gives the same worlds, names, routes and weather for good. Fields marked editorial
    may be reworded.


    A suffix picks the format, and none means JSON. Objects may gain fields, and lists of strings may
    gain values. An unknown parameter is an error, and so is a repeated one that is no list. An empty
    one counts as absent, and letters in values other than the seed are read in either case. GraphQL is
    at `/graphql`. An error is a `Problem`; for the format `html` it is a page, unless `Accept` names
    `application/problem+json`.

    '
security: []
paths:
  /v1/{seed}/world:
    get:
      operationId: getFirstWorld
      summary: 'Just one world: the first in hex order, or with a UWP your own in hex 0101'
      description: 'Just one world: the first in hex order, or with a UWP your own in hex 0101.'
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      responses:
        '200':
          description: A world.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WorldAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/world.{format}:
    get:
      operationId: exportFirstWorld
      summary: The same, as json, csv, txt, md, pdf, html
      description: 'Just one world: the first in hex order, or with a UWP your own in hex 0101.'
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - txt
          - md
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: A world.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/WorldAnswer'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}:
    get:
      operationId: getWorld
      summary: A world, by hex or by name
      description: A world, by hex or by name.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      responses:
        '200':
          description: A world.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WorldAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}.{format}:
    get:
      operationId: exportWorld
      summary: The same, as json, csv, txt, md, pdf, html
      description: A world, by hex or by name.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - txt
          - md
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: A world.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/WorldAnswer'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/brief:
    get:
      operationId: getBrief
      summary: One page to run a visit from
      description: One page to run a visit from.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: date
        in: query
        description: The day of arrival, `DDD-YYYY`.
        allowEmptyValue: true
        schema:
          type: string
          pattern: ^ *(?:0{0,2}[1-9]|0?[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4} *$
          default: 001-1105
      responses:
        '200':
          description: The brief for a visit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BriefAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/brief.{format}:
    get:
      operationId: exportBrief
      summary: The same, as json, txt, md, pdf, html
      description: One page to run a visit from.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: txt
        schema:
          type: string
          enum:
          - json
          - txt
          - md
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: date
        in: query
        description: The day of arrival, `DDD-YYYY`.
        allowEmptyValue: true
        schema:
          type: string
          pattern: ^ *(?:0{0,2}[1-9]|0?[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4} *$
          default: 001-1105
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: The brief for a visit.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/BriefAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/society:
    get:
      operationId: getSociety
      summary: A world's rulers, factions, customs and industries, or an empty one's history
      description: A world's rulers, factions, customs and industries, or an empty one's history.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      responses:
        '200':
          description: A world's society.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SocietyAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/society.{format}:
    get:
      operationId: exportSociety
      summary: The same, as json, txt, md, pdf, html
      description: A world's rulers, factions, customs and industries, or an empty one's history.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: txt
        schema:
          type: string
          enum:
          - json
          - txt
          - md
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: A world's society.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/SocietyAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/encounters:
    get:
      operationId: getEncounters
      summary: Each day's people, police, patrons, rumours and animals
      description: Each day's people, police, patrons, rumours and animals.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: date
        in: query
        description: The first day, `DDD-YYYY`.
        allowEmptyValue: true
        schema:
          type: string
          pattern: ^ *(?:0{0,2}[1-9]|0?[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4} *$
          default: 001-1105
      - name: days
        in: query
        description: How many days. A run stops at 365-9999.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 365
          default: 7
      - name: site
        in: query
        description: 'A place on the world''s surface: the name of a settlement, ruin or starport in any
          case, the word `starport`, or a cell''s id. For example, `0`.'
        allowEmptyValue: true
        x-example: '0'
        schema:
          type: string
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff]*$
          maxLength: 64
      responses:
        '200':
          description: A run of days' encounters.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncountersAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/encounters.{format}:
    get:
      operationId: exportEncounters
      summary: The same, as json, csv, txt, md, pdf, html
      description: Each day's people, police, patrons, rumours and animals.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - txt
          - md
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: date
        in: query
        description: The first day, `DDD-YYYY`.
        allowEmptyValue: true
        schema:
          type: string
          pattern: ^ *(?:0{0,2}[1-9]|0?[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4} *$
          default: 001-1105
      - name: days
        in: query
        description: How many days. A run stops at 365-9999.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 365
          default: 7
      - name: site
        in: query
        description: 'A place on the world''s surface: the name of a settlement, ruin or starport in any
          case, the word `starport`, or a cell''s id. For example, `0`.'
        allowEmptyValue: true
        x-example: '0'
        schema:
          type: string
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff]*$
          maxLength: 64
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: A run of days' encounters.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/EncountersAnswer'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/weather:
    get:
      operationId: getWeather
      summary: A world's weather, day by day
      description: A world's weather, day by day.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: date
        in: query
        description: The first day, `DDD-YYYY`.
        allowEmptyValue: true
        schema:
          type: string
          pattern: ^ *(?:0{0,2}[1-9]|0?[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4} *$
          default: 001-1105
      - name: days
        in: query
        description: How many days. A run stops at 365-9999.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 365
          default: 7
      - name: hemisphere
        in: query
        description: Whose seasons apply.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Hemisphere'
          default: north
      - name: place
        in: query
        description: Any label for a place on the world, in any case. Each place has weather of its own.
          For example, `Startown`.
        allowEmptyValue: true
        x-example: Startown
        schema:
          type: string
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff]*$
          maxLength: 64
      - name: site
        in: query
        description: 'A place on the world''s surface: the name of a settlement, ruin or starport in any
          case, the word `starport`, or a cell''s id. For example, `0`.'
        allowEmptyValue: true
        x-example: '0'
        schema:
          type: string
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff]*$
          maxLength: 64
      responses:
        '200':
          description: A run of days.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WeatherAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/weather.{format}:
    get:
      operationId: exportWeather
      summary: The same, as json, csv, txt, md, pdf, html
      description: A world's weather, day by day.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - txt
          - md
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: date
        in: query
        description: The first day, `DDD-YYYY`.
        allowEmptyValue: true
        schema:
          type: string
          pattern: ^ *(?:0{0,2}[1-9]|0?[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4} *$
          default: 001-1105
      - name: days
        in: query
        description: How many days. A run stops at 365-9999.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 365
          default: 7
      - name: hemisphere
        in: query
        description: Whose seasons apply.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Hemisphere'
          default: north
      - name: place
        in: query
        description: Any label for a place on the world, in any case. Each place has weather of its own.
          For example, `Startown`.
        allowEmptyValue: true
        x-example: Startown
        schema:
          type: string
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff]*$
          maxLength: 64
      - name: site
        in: query
        description: 'A place on the world''s surface: the name of a settlement, ruin or starport in any
          case, the word `starport`, or a cell''s id. For example, `0`.'
        allowEmptyValue: true
        x-example: '0'
        schema:
          type: string
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff]*$
          maxLength: 64
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: A run of days.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/WeatherAnswer'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/system:
    get:
      operationId: getSystem
      summary: A world's stars, planets, moons and outposts, with travel times
      description: A world's stars, planets, moons and outposts, with travel times.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      responses:
        '200':
          description: A star system.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SystemAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/system.{format}:
    get:
      operationId: exportSystem
      summary: The same, as json, txt, md, svg, png, pdf, html
      description: A world's stars, planets, moons and outposts, with travel times.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: txt
        schema:
          type: string
          enum:
          - json
          - txt
          - md
          - svg
          - png
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - $ref: '#/components/parameters/style'
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: A star system.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/SystemAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/surface:
    get:
      operationId: getSurface
      summary: A world's terrain and settlements; as an image, their map
      description: A world's terrain and settlements; as an image, their map.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      responses:
        '200':
          description: A world's surface.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SurfaceAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/surface.{format}:
    get:
      operationId: exportSurface
      summary: The same, as json, csv, txt, md, svg, png, pdf, html
      description: A world's terrain and settlements; as an image, their map.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - txt
          - md
          - svg
          - png
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - $ref: '#/components/parameters/style'
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: A world's surface.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/SurfaceAnswer'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/globe:
    get:
      operationId: getGlobe
      summary: A world's colours from orbit; as an image, its portrait
      description: A world's colours from orbit; as an image, its portrait.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: size
        in: query
        description: 'For the portrait: its side, in pixels.'
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 100
          maximum: 1200
          default: 900
      responses:
        '200':
          description: A world from orbit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GlobeAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/globe.{format}:
    get:
      operationId: exportGlobe
      summary: The same, as json, png
      description: A world's colours from orbit; as an image, its portrait.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: png
        schema:
          type: string
          enum:
          - json
          - png
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: size
        in: query
        description: 'For the portrait: its side, in pixels.'
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 100
          maximum: 1200
          default: 900
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      responses:
        '200':
          description: A world from orbit.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/GlobeAnswer'
            image/png:
              schema:
                type: string
                format: binary
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/animals:
    get:
      operationId: getAnimals
      summary: A world's animal encounter tables, and its notable plants
      description: A world's animal encounter tables, and its notable plants.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: terrain
        in: query
        description: Only this terrain's table and plants. The world must have it.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Terrain'
      responses:
        '200':
          description: A world's wildlife.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AnimalsAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/animals.{format}:
    get:
      operationId: exportAnimals
      summary: The same, as json, csv, txt, md, pdf, html
      description: A world's animal encounter tables, and its notable plants.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - txt
          - md
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: terrain
        in: query
        description: Only this terrain's table and plants. The world must have it.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Terrain'
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: A world's wildlife.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/AnimalsAnswer'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/market:
    get:
      operationId: getMarket
      summary: 'A world''s market for a week: its lots, its prices, its traffic, and a ship''s loads'
      description: 'A world''s market for a week: its lots, its prices, its traffic, and a ship''s loads.'
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: date
        in: query
        description: Any day of the market's week, `DDD-YYYY`.
        allowEmptyValue: true
        schema:
          type: string
          pattern: ^ *(?:0{0,2}[1-9]|0?[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4} *$
          default: 001-1105
      - name: jump
        in: query
        description: The longest jump, in parsecs. With a `ship`, the default is its own. With none it
          is 2.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 6
      - name: skill
        in: query
        description: The party's skill in bargaining, which under `book2` counts only for a resale. With
          a `ship`, the default is its own. With none it is 0.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: steward
        in: query
        description: The level of Steward skill aboard. With a `ship`, the default is its own. With none
          it is 0.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: broker
        in: query
        description: The skill of a hired broker, who takes 5% of the price for each level, or under `mongoose2`
          10% in all.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 0
          maximum: 4
          default: 0
      - name: buy
        in: query
        description: 'What the `ship` buys, in place of each load''s best purchases: goods by code and
          quantity, or `none`. For example, `none`.'
        allowEmptyValue: true
        x-example: none
        schema:
          type: string
          pattern: ^(?:none|[0-6][1-6]x[1-9][0-9]{0,4}(?:,[0-6][1-6]x[1-9][0-9]{0,4})*)$
          maxLength: 400
      responses:
        '200':
          description: A world's market.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MarketAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/market.{format}:
    get:
      operationId: exportMarket
      summary: The same, as json, csv, txt, md, pdf, html
      description: 'A world''s market for a week: its lots, its prices, its traffic, and a ship''s loads.'
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - txt
          - md
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: date
        in: query
        description: Any day of the market's week, `DDD-YYYY`.
        allowEmptyValue: true
        schema:
          type: string
          pattern: ^ *(?:0{0,2}[1-9]|0?[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4} *$
          default: 001-1105
      - name: jump
        in: query
        description: The longest jump, in parsecs. With a `ship`, the default is its own. With none it
          is 2.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 6
      - name: skill
        in: query
        description: The party's skill in bargaining, which under `book2` counts only for a resale. With
          a `ship`, the default is its own. With none it is 0.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: steward
        in: query
        description: The level of Steward skill aboard. With a `ship`, the default is its own. With none
          it is 0.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 0
          maximum: 15
      - name: broker
        in: query
        description: The skill of a hired broker, who takes 5% of the price for each level, or under `mongoose2`
          10% in all.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 0
          maximum: 4
          default: 0
      - name: buy
        in: query
        description: 'What the `ship` buys, in place of each load''s best purchases: goods by code and
          quantity, or `none`. For example, `none`.'
        allowEmptyValue: true
        x-example: none
        schema:
          type: string
          pattern: ^(?:none|[0-6][1-6]x[1-9][0-9]{0,4}(?:,[0-6][1-6]x[1-9][0-9]{0,4})*)$
          maxLength: 400
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: A world's market.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/MarketAnswer'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/shipping:
    get:
      operationId: getShipping
      summary: The ships in port, the arrivals and departures, and each day's encounter in space
      description: The ships in port, the arrivals and departures, and each day's encounter in space.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: date
        in: query
        description: The first day, `DDD-YYYY`.
        allowEmptyValue: true
        schema:
          type: string
          pattern: ^ *(?:0{0,2}[1-9]|0?[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4} *$
          default: 001-1105
      - name: days
        in: query
        description: How many days. A run stops at 365-9999.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 91
          default: 7
      responses:
        '200':
          description: A world's shipping.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShippingAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/shipping.{format}:
    get:
      operationId: exportShipping
      summary: The same, as json, csv, txt, md, pdf, html
      description: The ships in port, the arrivals and departures, and each day's encounter in space.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - txt
          - md
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: date
        in: query
        description: The first day, `DDD-YYYY`.
        allowEmptyValue: true
        schema:
          type: string
          pattern: ^ *(?:0{0,2}[1-9]|0?[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4} *$
          default: 001-1105
      - name: days
        in: query
        description: How many days. A run stops at 365-9999.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 91
          default: 7
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: A world's shipping.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/ShippingAnswer'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/journey:
    get:
      operationId: getJourney
      summary: The way to another world with the fewest jumps, then the fewest parsecs
      description: The way to another world with the fewest jumps, then the fewest parsecs.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: to
        in: query
        description: 'The destination, within 100 parsecs: a hex like `0608`, with `@x,y` outside sector
          0,0, or a world''s name, which is also sought around the start.'
        required: true
        example: '0608'
        schema:
          type: string
          pattern: ^(?:(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)|(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)@[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,.+0-9-][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]+)$
          maxLength: 64
      - name: by
        in: query
        description: '`passage` keeps to charted routes and an atlas''s links, and calls at no red zone;
          a `ship` goes to any world within its jump.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Travel'
          default: passage
      - name: jump
        in: query
        description: 'The longest leg, in parsecs: by default any lane by passage, and by ship the `ship`''s
          own jump, or else 1.'
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 6
      - name: fuel
        in: query
        description: 'Where to stop between the two ends: at `any` world, where fuel is `available` from
          a port, a gas giant or water, or only at class A and B ports, where it is `refined`.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Fuel'
          default: any
      - name: via
        in: query
        description: Worlds to call at on the way, in order. With them, a journey may end where it began.
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 32
      - name: avoid
        in: query
        description: 'Where not to stop on the way: `amber` zones, `red` zones, and worlds by hex or name.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 32
      - name: date
        in: query
        description: The day of departure, `DDD-YYYY`. With it, each stop has its dates. For example,
          `100-1105`.
        allowEmptyValue: true
        x-example: 100-1105
        schema:
          type: string
          pattern: ^ *(?:0{0,2}[1-9]|0?[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4} *$
      responses:
        '200':
          description: A journey.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JourneyAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name. `no_journey`: no such journey. `too_far`: too far for
            one journey.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/journey.{format}:
    get:
      operationId: exportJourney
      summary: The same, as json, csv, txt, md, svg, png, pdf, html
      description: The way to another world with the fewest jumps, then the fewest parsecs.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - txt
          - md
          - svg
          - png
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: to
        in: query
        description: 'The destination, within 100 parsecs: a hex like `0608`, with `@x,y` outside sector
          0,0, or a world''s name, which is also sought around the start.'
        required: true
        example: '0608'
        schema:
          type: string
          pattern: ^(?:(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)|(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)@[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,.+0-9-][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]+)$
          maxLength: 64
      - name: by
        in: query
        description: '`passage` keeps to charted routes and an atlas''s links, and calls at no red zone;
          a `ship` goes to any world within its jump.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Travel'
          default: passage
      - name: jump
        in: query
        description: 'The longest leg, in parsecs: by default any lane by passage, and by ship the `ship`''s
          own jump, or else 1.'
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 6
      - name: fuel
        in: query
        description: 'Where to stop between the two ends: at `any` world, where fuel is `available` from
          a port, a gas giant or water, or only at class A and B ports, where it is `refined`.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Fuel'
          default: any
      - name: via
        in: query
        description: Worlds to call at on the way, in order. With them, a journey may end where it began.
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 32
      - name: avoid
        in: query
        description: 'Where not to stop on the way: `amber` zones, `red` zones, and worlds by hex or name.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 32
      - name: date
        in: query
        description: The day of departure, `DDD-YYYY`. With it, each stop has its dates. For example,
          `100-1105`.
        allowEmptyValue: true
        x-example: 100-1105
        schema:
          type: string
          pattern: ^ *(?:0{0,2}[1-9]|0?[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4} *$
      - $ref: '#/components/parameters/style'
      - name: layers
        in: query
        description: 'For maps: what to draw besides the worlds. By default, all.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            $ref: '#/components/schemas/Layer'
          maxItems: 32
      - name: frame
        in: query
        description: 'For maps: `false` leaves the hexes alone, with no margin, to line up on a virtual
          tabletop.'
        allowEmptyValue: true
        schema:
          type: boolean
          default: true
      - name: hex_size
        in: query
        description: 'For maps: a hex''s height in pixels. With no frame it is 100 by default.'
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 20
          maximum: 400
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: A journey.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/JourneyAnswer'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name. `no_journey`: no such journey. `too_far`: too far for
            one journey.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/voyage:
    get:
      operationId: getVoyage
      summary: 'The log of a trip in the party''s ship: each leg''s trade, encounter and weather'
      description: 'The log of a trip in the party''s ship: each leg''s trade, encounter and weather.'
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: to
        in: query
        description: 'The destination, within 100 parsecs: a hex like `0608`, with `@x,y` outside sector
          0,0, or a world''s name, which is also sought around the start.'
        required: true
        example: '0608'
        schema:
          type: string
          pattern: ^(?:(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)|(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)@[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,.+0-9-][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]+)$
          maxLength: 64
      - name: via
        in: query
        description: Worlds to call at on the way, in order. With them, a journey may end where it began.
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 32
      - name: avoid
        in: query
        description: 'Where not to stop on the way: `amber` zones, `red` zones, and worlds by hex or name.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 32
      - name: fuel
        in: query
        description: 'Where to stop between the two ends: at `any` world, where fuel is `available` from
          a port, a gas giant or water, or only at class A and B ports, where it is `refined`.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Fuel'
          default: any
      - name: jump
        in: query
        description: The ship's jump, in parsecs, if not the `ship`'s own.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 6
      - name: broker
        in: query
        description: The skill of a hired broker, who takes 5% of the price for each level, or under `mongoose2`
          10% in all.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 0
          maximum: 4
          default: 0
      - name: date
        in: query
        description: The day of departure, `DDD-YYYY`.
        allowEmptyValue: true
        schema:
          type: string
          pattern: ^ *(?:0{0,2}[1-9]|0?[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4} *$
          default: 001-1105
      responses:
        '200':
          description: A voyage.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VoyageAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name. `no_journey`: no such journey. `too_far`: too far for
            one journey.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/voyage.{format}:
    get:
      operationId: exportVoyage
      summary: The same, as json, csv, txt, md, svg, png, pdf, html
      description: 'The log of a trip in the party''s ship: each leg''s trade, encounter and weather.'
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - txt
          - md
          - svg
          - png
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: to
        in: query
        description: 'The destination, within 100 parsecs: a hex like `0608`, with `@x,y` outside sector
          0,0, or a world''s name, which is also sought around the start.'
        required: true
        example: '0608'
        schema:
          type: string
          pattern: ^(?:(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)|(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)@[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,.+0-9-][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]+)$
          maxLength: 64
      - name: via
        in: query
        description: Worlds to call at on the way, in order. With them, a journey may end where it began.
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 32
      - name: avoid
        in: query
        description: 'Where not to stop on the way: `amber` zones, `red` zones, and worlds by hex or name.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 32
      - name: fuel
        in: query
        description: 'Where to stop between the two ends: at `any` world, where fuel is `available` from
          a port, a gas giant or water, or only at class A and B ports, where it is `refined`.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Fuel'
          default: any
      - name: jump
        in: query
        description: The ship's jump, in parsecs, if not the `ship`'s own.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 6
      - name: broker
        in: query
        description: The skill of a hired broker, who takes 5% of the price for each level, or under `mongoose2`
          10% in all.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 0
          maximum: 4
          default: 0
      - name: date
        in: query
        description: The day of departure, `DDD-YYYY`.
        allowEmptyValue: true
        schema:
          type: string
          pattern: ^ *(?:0{0,2}[1-9]|0?[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4} *$
          default: 001-1105
      - $ref: '#/components/parameters/style'
      - name: layers
        in: query
        description: 'For maps: what to draw besides the worlds. By default, all.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            $ref: '#/components/schemas/Layer'
          maxItems: 32
      - name: frame
        in: query
        description: 'For maps: `false` leaves the hexes alone, with no margin, to line up on a virtual
          tabletop.'
        allowEmptyValue: true
        schema:
          type: boolean
          default: true
      - name: hex_size
        in: query
        description: 'For maps: a hex''s height in pixels. With no frame it is 100 by default.'
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 20
          maximum: 400
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: A voyage.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/VoyageAnswer'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name. `no_journey`: no such journey. `too_far`: too far for
            one journey.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/neighbours:
    get:
      operationId: getNeighbours
      summary: The worlds within a jump of a hex, nearest first; as an image, its jump map
      description: The worlds within a jump of a hex, nearest first; as an image, its jump map.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: jump
        in: query
        description: How far to look, in parsecs.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 6
          default: 2
      - $ref: '#/components/parameters/starport'
      - $ref: '#/components/parameters/trade'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/q'
      - $ref: '#/components/parameters/size'
      - $ref: '#/components/parameters/atmosphere'
      - $ref: '#/components/parameters/hydrographics'
      - $ref: '#/components/parameters/population'
      - $ref: '#/components/parameters/government'
      - $ref: '#/components/parameters/law'
      - $ref: '#/components/parameters/tech'
      - $ref: '#/components/parameters/temperature'
      - $ref: '#/components/parameters/gas_giants'
      - $ref: '#/components/parameters/belts'
      - $ref: '#/components/parameters/zone'
      - $ref: '#/components/parameters/allegiance'
      - $ref: '#/components/parameters/sort'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: The worlds around one, nearest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NeighboursAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/neighbours.{format}:
    get:
      operationId: exportNeighbours
      summary: The same, as json, csv, svg, png, html
      description: The worlds within a jump of a hex, nearest first; as an image, its jump map.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - svg
          - png
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: jump
        in: query
        description: How far to look, in parsecs.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 6
          default: 2
      - $ref: '#/components/parameters/starport'
      - $ref: '#/components/parameters/trade'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/q'
      - $ref: '#/components/parameters/size'
      - $ref: '#/components/parameters/atmosphere'
      - $ref: '#/components/parameters/hydrographics'
      - $ref: '#/components/parameters/population'
      - $ref: '#/components/parameters/government'
      - $ref: '#/components/parameters/law'
      - $ref: '#/components/parameters/tech'
      - $ref: '#/components/parameters/temperature'
      - $ref: '#/components/parameters/gas_giants'
      - $ref: '#/components/parameters/belts'
      - $ref: '#/components/parameters/zone'
      - $ref: '#/components/parameters/allegiance'
      - $ref: '#/components/parameters/sort'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/routes'
      - $ref: '#/components/parameters/style'
      - name: layers
        in: query
        description: 'For maps: what to draw besides the worlds. By default, all.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            $ref: '#/components/schemas/Layer'
          maxItems: 32
      - name: frame
        in: query
        description: 'For maps: `false` leaves the hexes alone, with no margin, to line up on a virtual
          tabletop.'
        allowEmptyValue: true
        schema:
          type: boolean
          default: true
      - name: hex_size
        in: query
        description: 'For maps: a hex''s height in pixels. With no frame it is 100 by default.'
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 20
          maximum: 400
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      responses:
        '200':
          description: The worlds around one, nearest first.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/NeighboursAnswer'
            text/csv:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/routes:
    get:
      operationId: getWorldRoutes
      summary: A world's routes
      description: A world's routes.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: Routes, by start and then end.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoutesAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/routes.{format}:
    get:
      operationId: exportWorldRoutes
      summary: The same, as json, csv
      description: A world's routes.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: Routes, by start and then end.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/RoutesAnswer'
            text/csv:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/throws:
    get:
      operationId: getThrows
      summary: The dice that made a world, in order
      description: The dice that made a world, in order.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      responses:
        '200':
          description: The throws that made a world, in order.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ThrowsAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/worlds/{hex}/throws.{format}:
    get:
      operationId: exportThrows
      summary: The same, as json, txt, md, pdf, html
      description: The dice that made a world, in order.
      tags:
      - worlds
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/hex'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: txt
        schema:
          type: string
          enum:
          - json
          - txt
          - md
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/uwp'
      - $ref: '#/components/parameters/climate'
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: The throws that made a world, in order.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/ThrowsAnswer'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `empty_hex`: empty hex.
            `unknown_name`: no place of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/subsectors/{subsector}:
    get:
      operationId: getSubsector
      summary: A subsector, with its worlds and routes
      description: A subsector, with its worlds and routes.
      tags:
      - subsectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/subsector'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - name: name
        in: query
        description: Your own name for this region, in this answer alone. An `edit` names it in every
          answer. For example, `Far Reach`.
        allowEmptyValue: true
        x-example: Far Reach
        schema:
          type: string
          pattern: ^[ \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000:;][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]*$
          maxLength: 40
          not:
            pattern: '[^\u0000-\uffff]'
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: A subsector.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SubsectorAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/subsectors/{subsector}.{format}:
    get:
      operationId: exportSubsector
      summary: The same, as json, sec, tab, legacy, xml, csv, md, svg, png, pdf, html
      description: A subsector, with its worlds and routes.
      tags:
      - subsectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/subsector'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: sec
        schema:
          type: string
          enum:
          - json
          - sec
          - tab
          - legacy
          - xml
          - csv
          - md
          - svg
          - png
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - name: name
        in: query
        description: Your own name for this region, in this answer alone. An `edit` names it in every
          answer. For example, `Far Reach`.
        allowEmptyValue: true
        x-example: Far Reach
        schema:
          type: string
          pattern: ^[ \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000:;][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]*$
          maxLength: 40
          not:
            pattern: '[^\u0000-\uffff]'
      - $ref: '#/components/parameters/routes'
      - $ref: '#/components/parameters/style'
      - name: layers
        in: query
        description: 'For maps: what to draw besides the worlds. By default, all.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            $ref: '#/components/schemas/Layer'
          maxItems: 32
      - name: frame
        in: query
        description: 'For maps: `false` leaves the hexes alone, with no margin, to line up on a virtual
          tabletop.'
        allowEmptyValue: true
        schema:
          type: boolean
          default: true
      - name: hex_size
        in: query
        description: 'For maps: a hex''s height in pixels. With no frame it is 100 by default.'
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 20
          maximum: 400
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: A subsector.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/SubsectorAnswer'
            text/plain:
              schema:
                type: string
            application/xml:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Spacelanes-Warnings:
              description: How many warnings there are.
              schema:
                type: integer
            Spacelanes-Losses:
              description: What the file cannot hold, or leaves out of its campaign. Editorial.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/sectors/{sector}:
    get:
      operationId: getSector
      summary: A sector, with its worlds and routes
      description: A sector, with its worlds and routes.
      tags:
      - sectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/sector'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - name: name
        in: query
        description: Your own name for this region, in this answer alone. An `edit` names it in every
          answer. For example, `Far Reach`.
        allowEmptyValue: true
        x-example: Far Reach
        schema:
          type: string
          pattern: ^[ \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000:;][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]*$
          maxLength: 40
          not:
            pattern: '[^\u0000-\uffff]'
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: A sector.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SectorAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/sectors/{sector}.{format}:
    get:
      operationId: exportSector
      summary: The same, as json, sec, tab, legacy, xml, csv, md, svg, png, pdf, html
      description: A sector, with its worlds and routes.
      tags:
      - sectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/sector'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: sec
        schema:
          type: string
          enum:
          - json
          - sec
          - tab
          - legacy
          - xml
          - csv
          - md
          - svg
          - png
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - name: name
        in: query
        description: Your own name for this region, in this answer alone. An `edit` names it in every
          answer. For example, `Far Reach`.
        allowEmptyValue: true
        x-example: Far Reach
        schema:
          type: string
          pattern: ^[ \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000:;][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]*$
          maxLength: 40
          not:
            pattern: '[^\u0000-\uffff]'
      - $ref: '#/components/parameters/routes'
      - $ref: '#/components/parameters/style'
      - name: layers
        in: query
        description: 'For maps: what to draw besides the worlds. By default, all.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            $ref: '#/components/schemas/Layer'
          maxItems: 32
      - name: frame
        in: query
        description: 'For maps: `false` leaves the hexes alone, with no margin, to line up on a virtual
          tabletop.'
        allowEmptyValue: true
        schema:
          type: boolean
          default: true
      - name: hex_size
        in: query
        description: 'For maps: a hex''s height in pixels. With no frame it is 100 by default.'
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 20
          maximum: 400
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: A sector.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/SectorAnswer'
            text/plain:
              schema:
                type: string
            application/xml:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
            Spacelanes-Warnings:
              description: How many warnings there are.
              schema:
                type: integer
            Spacelanes-Losses:
              description: What the file cannot hold, or leaves out of its campaign. Editorial.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/subsectors/{subsector}/worlds:
    get:
      operationId: getSubsectorWorlds
      summary: Search a subsector's worlds, which come in hex order unless sorted
      description: Search a subsector's worlds, which come in hex order unless sorted.
      tags:
      - subsectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/subsector'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/starport'
      - $ref: '#/components/parameters/trade'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/q'
      - $ref: '#/components/parameters/size'
      - $ref: '#/components/parameters/atmosphere'
      - $ref: '#/components/parameters/hydrographics'
      - $ref: '#/components/parameters/population'
      - $ref: '#/components/parameters/government'
      - $ref: '#/components/parameters/law'
      - $ref: '#/components/parameters/tech'
      - $ref: '#/components/parameters/temperature'
      - $ref: '#/components/parameters/gas_giants'
      - $ref: '#/components/parameters/belts'
      - $ref: '#/components/parameters/zone'
      - $ref: '#/components/parameters/allegiance'
      - $ref: '#/components/parameters/sort'
      - $ref: '#/components/parameters/limit'
      responses:
        '200':
          description: The worlds that pass the filters.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WorldsAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/subsectors/{subsector}/worlds.{format}:
    get:
      operationId: exportSubsectorWorlds
      summary: The same, as json, csv, html
      description: Search a subsector's worlds, which come in hex order unless sorted.
      tags:
      - subsectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/subsector'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/starport'
      - $ref: '#/components/parameters/trade'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/q'
      - $ref: '#/components/parameters/size'
      - $ref: '#/components/parameters/atmosphere'
      - $ref: '#/components/parameters/hydrographics'
      - $ref: '#/components/parameters/population'
      - $ref: '#/components/parameters/government'
      - $ref: '#/components/parameters/law'
      - $ref: '#/components/parameters/tech'
      - $ref: '#/components/parameters/temperature'
      - $ref: '#/components/parameters/gas_giants'
      - $ref: '#/components/parameters/belts'
      - $ref: '#/components/parameters/zone'
      - $ref: '#/components/parameters/allegiance'
      - $ref: '#/components/parameters/sort'
      - $ref: '#/components/parameters/limit'
      responses:
        '200':
          description: The worlds that pass the filters.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/WorldsAnswer'
            text/csv:
              schema:
                type: string
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/sectors/{sector}/worlds:
    get:
      operationId: getSectorWorlds
      summary: Search a sector's worlds, which come in hex order unless sorted
      description: Search a sector's worlds, which come in hex order unless sorted.
      tags:
      - sectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/sector'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/starport'
      - $ref: '#/components/parameters/trade'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/q'
      - $ref: '#/components/parameters/size'
      - $ref: '#/components/parameters/atmosphere'
      - $ref: '#/components/parameters/hydrographics'
      - $ref: '#/components/parameters/population'
      - $ref: '#/components/parameters/government'
      - $ref: '#/components/parameters/law'
      - $ref: '#/components/parameters/tech'
      - $ref: '#/components/parameters/temperature'
      - $ref: '#/components/parameters/gas_giants'
      - $ref: '#/components/parameters/belts'
      - $ref: '#/components/parameters/zone'
      - $ref: '#/components/parameters/allegiance'
      - $ref: '#/components/parameters/sort'
      - $ref: '#/components/parameters/limit'
      responses:
        '200':
          description: The worlds that pass the filters.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WorldsAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/sectors/{sector}/worlds.{format}:
    get:
      operationId: exportSectorWorlds
      summary: The same, as json, csv, html
      description: Search a sector's worlds, which come in hex order unless sorted.
      tags:
      - sectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/sector'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/starport'
      - $ref: '#/components/parameters/trade'
      - $ref: '#/components/parameters/base'
      - $ref: '#/components/parameters/q'
      - $ref: '#/components/parameters/size'
      - $ref: '#/components/parameters/atmosphere'
      - $ref: '#/components/parameters/hydrographics'
      - $ref: '#/components/parameters/population'
      - $ref: '#/components/parameters/government'
      - $ref: '#/components/parameters/law'
      - $ref: '#/components/parameters/tech'
      - $ref: '#/components/parameters/temperature'
      - $ref: '#/components/parameters/gas_giants'
      - $ref: '#/components/parameters/belts'
      - $ref: '#/components/parameters/zone'
      - $ref: '#/components/parameters/allegiance'
      - $ref: '#/components/parameters/sort'
      - $ref: '#/components/parameters/limit'
      responses:
        '200':
          description: The worlds that pass the filters.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/WorldsAnswer'
            text/csv:
              schema:
                type: string
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/subsectors/{subsector}/routes:
    get:
      operationId: getSubsectorRoutes
      summary: The routes with an end in a subsector
      description: The routes with an end in a subsector.
      tags:
      - subsectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/subsector'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: Routes, by start and then end.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoutesAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/subsectors/{subsector}/routes.{format}:
    get:
      operationId: exportSubsectorRoutes
      summary: The same, as json, csv
      description: The routes with an end in a subsector.
      tags:
      - subsectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/subsector'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: Routes, by start and then end.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/RoutesAnswer'
            text/csv:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/sectors/{sector}/routes:
    get:
      operationId: getSectorRoutes
      summary: The routes with an end in a sector
      description: The routes with an end in a sector.
      tags:
      - sectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/sector'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: Routes, by start and then end.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoutesAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/sectors/{sector}/routes.{format}:
    get:
      operationId: exportSectorRoutes
      summary: The same, as json, csv
      description: The routes with an end in a sector.
      tags:
      - sectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/sector'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: Routes, by start and then end.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/RoutesAnswer'
            text/csv:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/subsectors/{subsector}/trade:
    get:
      operationId: getSubsectorTrade
      summary: A subsector's best runs for a trader, and its mains
      description: A subsector's best runs for a trader, and its mains.
      tags:
      - subsectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/subsector'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - name: jump
        in: query
        description: The longest jump, in parsecs. With a `ship`, the default is its own. With none it
          is 2.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 6
      - name: limit
        in: query
        description: At most so many runs.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 20
      responses:
        '200':
          description: A region's best runs, and its mains.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TradeAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/subsectors/{subsector}/trade.{format}:
    get:
      operationId: exportSubsectorTrade
      summary: The same, as json, csv, txt, md, pdf, html
      description: A subsector's best runs for a trader, and its mains.
      tags:
      - subsectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/subsector'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - txt
          - md
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - name: jump
        in: query
        description: The longest jump, in parsecs. With a `ship`, the default is its own. With none it
          is 2.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 6
      - name: limit
        in: query
        description: At most so many runs.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 20
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: A region's best runs, and its mains.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/TradeAnswer'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/sectors/{sector}/trade:
    get:
      operationId: getSectorTrade
      summary: A sector's best runs for a trader, and its mains
      description: A sector's best runs for a trader, and its mains.
      tags:
      - sectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/sector'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - name: jump
        in: query
        description: The longest jump, in parsecs. With a `ship`, the default is its own. With none it
          is 2.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 6
      - name: limit
        in: query
        description: At most so many runs.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 20
      responses:
        '200':
          description: A region's best runs, and its mains.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TradeAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/sectors/{sector}/trade.{format}:
    get:
      operationId: exportSectorTrade
      summary: The same, as json, csv, txt, md, pdf, html
      description: A sector's best runs for a trader, and its mains.
      tags:
      - sectors
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/sector'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: csv
        schema:
          type: string
          enum:
          - json
          - csv
          - txt
          - md
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - name: jump
        in: query
        description: The longest jump, in parsecs. With a `ship`, the default is its own. With none it
          is 2.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 6
      - name: limit
        in: query
        description: At most so many runs.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 20
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: A region's best runs, and its mains.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/TradeAnswer'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas. `unknown_name`: no place
            of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/area:
    get:
      operationId: getArea
      summary: Any rectangle of hexes, with what a map of it needs
      description: Any rectangle of hexes, with what a map of it needs.
      tags:
      - areas
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - name: x
        in: query
        description: The leftmost column, as a world's `x`. By default that of sector 0,0, or of the atlas.
          For example, `0`.
        allowEmptyValue: true
        x-example: 0
        schema:
          type: integer
          minimum: -31968
          maximum: 31999
      - name: y
        in: query
        description: The top row, as a world's `y`. By default that of sector 0,0, or of the atlas. For
          example, `-39`.
        allowEmptyValue: true
        x-example: -39
        schema:
          type: integer
          minimum: -39999
          maximum: 39960
      - name: width
        in: query
        description: In hexes.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 64
          default: 32
      - name: height
        in: query
        description: In hexes.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 80
          default: 40
      - name: detail
        in: query
        description: '`outline` is for a view from afar: it leaves out worlds, routes and links.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Detail'
          default: full
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: An area.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AreaAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/area.{format}:
    get:
      operationId: exportArea
      summary: The same, as json
      description: Any rectangle of hexes, with what a map of it needs.
      tags:
      - areas
      parameters:
      - $ref: '#/components/parameters/seed'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: json
        schema:
          type: string
          enum:
          - json
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - name: x
        in: query
        description: The leftmost column, as a world's `x`. By default that of sector 0,0, or of the atlas.
          For example, `0`.
        allowEmptyValue: true
        x-example: 0
        schema:
          type: integer
          minimum: -31968
          maximum: 31999
      - name: y
        in: query
        description: The top row, as a world's `y`. By default that of sector 0,0, or of the atlas. For
          example, `-39`.
        allowEmptyValue: true
        x-example: -39
        schema:
          type: integer
          minimum: -39999
          maximum: 39960
      - name: width
        in: query
        description: In hexes.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 64
          default: 32
      - name: height
        in: query
        description: In hexes.
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 1
          maximum: 80
          default: 40
      - name: detail
        in: query
        description: '`outline` is for a view from afar: it leaves out worlds, routes and links.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Detail'
          default: full
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: An area.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/AreaAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/campaign:
    get:
      operationId: getCampaign
      summary: 'The universe as a campaign: its token, and the same state as a save file'
      description: 'The universe as a campaign: its token, and the same state as a save file.'
      tags:
      - campaigns
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - name: date
        in: query
        description: The campaign's date, to keep in its save file.
        allowEmptyValue: true
        schema:
          type: string
          pattern: ^ *(?:0{0,2}[1-9]|0?[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4} *$
      - name: world
        in: query
        description: The party's world, by hex, to keep in the save file. For example, `0304`.
        allowEmptyValue: true
        x-example: '0304'
        schema:
          type: string
          pattern: ^(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?$
      - name: hidden
        in: query
        description: The hexes of the worlds that the pages' handouts leave out, to keep in the save file.
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?$
          maxItems: 32
      responses:
        '200':
          description: A campaign. This answer is its save file, which `POST /campaigns` opens.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/campaign.{format}:
    get:
      operationId: exportCampaign
      summary: The same, as json, html
      description: 'The universe as a campaign: its token, and the same state as a save file.'
      tags:
      - campaigns
      parameters:
      - $ref: '#/components/parameters/seed'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: html
        schema:
          type: string
          enum:
          - json
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/edit'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/atlas'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - name: date
        in: query
        description: The campaign's date, to keep in its save file.
        allowEmptyValue: true
        schema:
          type: string
          pattern: ^ *(?:0{0,2}[1-9]|0?[1-9][0-9]|[12][0-9]{2}|3[0-5][0-9]|36[0-5])-[0-9]{4} *$
      - name: world
        in: query
        description: The party's world, by hex, to keep in the save file. For example, `0304`.
        allowEmptyValue: true
        x-example: '0304'
        schema:
          type: string
          pattern: ^(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?$
      - name: hidden
        in: query
        description: The hexes of the worlds that the pages' handouts leave out, to keep in the save file.
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?$
          maxItems: 32
      responses:
        '200':
          description: A campaign. This answer is its save file, which `POST /campaigns` opens.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignAnswer'
            text/html:
              schema:
                type: string
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.
            `ambiguous_name`: several places of that name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/{seed}/imports:
    post:
      operationId: importSector
      summary: Your own sector file, with climate, descriptions and routes
      description: Your own sector file, with climate, descriptions and routes.
      tags:
      - imports
      parameters:
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - name: sector
        in: query
        description: 'Where the sector lies: by default where its file says, or at 0,0. For example, `0,0`.'
        allowEmptyValue: true
        x-example: 0,0
        schema:
          type: string
          pattern: ^-?[0-9]{1,3},-?[0-9]{1,3}$
      - name: subsector
        in: query
        description: Answer only this subsector of the file.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/SubsectorLetter'
      - name: strict
        in: query
        description: Refuse the file if any row or field cannot be read.
        allowEmptyValue: true
        schema:
          type: boolean
          default: false
      - name: name
        in: query
        description: Your own name for this region, in this answer alone. An `edit` names it in every
          answer. For example, `Far Reach`.
        allowEmptyValue: true
        x-example: Far Reach
        schema:
          type: string
          pattern: ^[ \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000:;][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]*$
          maxLength: 40
          not:
            pattern: '[^\u0000-\uffff]'
      - $ref: '#/components/parameters/routes'
      responses:
        '200':
          description: A user's own sector, with climate, descriptions and routes.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportAnswer'
          headers:
            Spacelanes-Warnings:
              description: How many warnings there are.
              schema:
                type: integer
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`unreadable_file`: unreadable file.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        description: T5 columns, T5 tabs, legacy SEC, CSV, .xlsx, JSON or Markdown, of up to 2,097,152
          bytes. Its format is told from its content, whatever its media type. To send metadata XML with
          it, send both as a form, or their texts as JSON.
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: 'hex,name,uwp

              0101,Nadir Prime,E572366-5

              0102,Haven,B572666-9

              '
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ImportForm'
          application/json:
            schema:
              $ref: '#/components/schemas/ImportFiles'
  /v1/{seed}/imports.{format}:
    post:
      operationId: convertSector
      summary: The same, as json, sec, tab, legacy, xml, csv, md, svg, png, pdf, html
      description: Your own sector file, with climate, descriptions and routes.
      tags:
      - imports
      parameters:
      - $ref: '#/components/parameters/seed'
      - name: format
        in: path
        description: The format, which the URL alone decides.
        required: true
        example: sec
        schema:
          type: string
          enum:
          - json
          - sec
          - tab
          - legacy
          - xml
          - csv
          - md
          - svg
          - png
          - pdf
          - html
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/density'
      - $ref: '#/components/parameters/climates'
      - $ref: '#/components/parameters/politics'
      - $ref: '#/components/parameters/beyond'
      - $ref: '#/components/parameters/trade_rules'
      - $ref: '#/components/parameters/ship'
      - name: sector
        in: query
        description: 'Where the sector lies: by default where its file says, or at 0,0. For example, `0,0`.'
        allowEmptyValue: true
        x-example: 0,0
        schema:
          type: string
          pattern: ^-?[0-9]{1,3},-?[0-9]{1,3}$
      - name: subsector
        in: query
        description: Answer only this subsector of the file.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/SubsectorLetter'
      - name: strict
        in: query
        description: Refuse the file if any row or field cannot be read.
        allowEmptyValue: true
        schema:
          type: boolean
          default: false
      - name: name
        in: query
        description: Your own name for this region, in this answer alone. An `edit` names it in every
          answer. For example, `Far Reach`.
        allowEmptyValue: true
        x-example: Far Reach
        schema:
          type: string
          pattern: ^[ \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
            \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000:;][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]*$
          maxLength: 40
          not:
            pattern: '[^\u0000-\uffff]'
      - $ref: '#/components/parameters/routes'
      - $ref: '#/components/parameters/style'
      - name: layers
        in: query
        description: 'For maps: what to draw besides the worlds. By default, all.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            $ref: '#/components/schemas/Layer'
          maxItems: 32
      - name: frame
        in: query
        description: 'For maps: `false` leaves the hexes alone, with no margin, to line up on a virtual
          tabletop.'
        allowEmptyValue: true
        schema:
          type: boolean
          default: true
      - name: hex_size
        in: query
        description: 'For maps: a hex''s height in pixels. With no frame it is 100 by default.'
        allowEmptyValue: true
        schema:
          type: integer
          minimum: 20
          maximum: 400
      - name: view
        in: query
        description: With `players`, a file holds no seed, atlas or link, and no notes, plots, truths
          or pirates' bases. A format that cannot leave them out is refused.
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Audience'
          default: referee
      - name: known
        in: query
        description: 'For a handout: the worlds to show in full. The rest are bare positions. By hex or
          name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: hide
        in: query
        description: 'For a handout: worlds to leave out, with their routes. No other route changes. By
          hex or name, in the file''s own sector unless `@` follows. It implies `view=players`.'
        allowEmptyValue: true
        explode: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
              \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)$
            maxLength: 64
          maxItems: 1280
      - name: paper
        in: query
        description: 'For a PDF: the size of its pages.'
        allowEmptyValue: true
        schema:
          $ref: '#/components/schemas/Paper'
          default: a4
      responses:
        '200':
          description: A user's own sector, with climate, descriptions and routes.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/ImportAnswer'
            text/plain:
              schema:
                type: string
            application/xml:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            image/png:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
          headers:
            Spacelanes-Warnings:
              description: How many warnings there are.
              schema:
                type: integer
            Spacelanes-Losses:
              description: What the file cannot hold, or leaves out of its campaign. Editorial.
              schema:
                type: string
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found. `unknown_atlas`: no such atlas.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`unreadable_file`: unreadable file.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        description: T5 columns, T5 tabs, legacy SEC, CSV, .xlsx, JSON or Markdown, of up to 2,097,152
          bytes. Its format is told from its content, whatever its media type. To send metadata XML with
          it, send both as a form, or their texts as JSON.
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: 'hex,name,uwp

              0101,Nadir Prime,E572366-5

              0102,Haven,B572666-9

              '
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ImportForm'
          application/json:
            schema:
              $ref: '#/components/schemas/ImportFiles'
  /rules/{rules}:
    get:
      operationId: getRules
      summary: The tables and labels of a ruleset
      description: The tables and labels of a ruleset.
      tags:
      - service
      parameters:
      - name: rules
        in: path
        description: 'The ruleset: `classic` follows the articles, `book77` and `book81` are Book 3 of
          1977 and 1981, `cepheus` is the Cepheus Engine, and `mongoose2` Mongoose''s second edition.'
        required: true
        example: classic
        schema:
          $ref: '#/components/schemas/Rules'
      responses:
        '200':
          description: A ruleset.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /atlases:
    get:
      operationId: getAtlases
      summary: The named atlases of this server, and their sectors
      description: The named atlases of this server, and their sectors.
      tags:
      - service
      parameters: []
      responses:
        '200':
          description: The named atlases of this server.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AtlasesAnswer'
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
        '304':
          description: Unchanged since the `ETag` that was sent.
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /campaigns:
    post:
      operationId: openCampaign
      summary: Open a save file, and give its campaign's token
      description: Open a save file, and give its campaign's token.
      tags:
      - campaigns
      parameters: []
      responses:
        '200':
          description: A campaign. This answer is its save file, which `POST /campaigns` opens.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignAnswer'
        '400':
          description: '`invalid_parameter`: invalid parameter. `too_costly`: too much work for one request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`unknown_atlas`: no such atlas.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`unreadable_file`: unreadable file.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`: too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: '`headers_too_large`: headers too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`: internal error.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: unavailable.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        description: What `/v1/{seed}/campaign` gave, perhaps changed by hand, of up to 2,097,152 bytes.
          Of `campaign`, only `version` and `seed` are required.
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/CampaignAnswer'
              - type: object
                properties:
                  campaign:
                    type: object
                    properties:
                      version:
                        type: integer
                      seed:
                        type:
                        - string
                        - integer
                        - boolean
                        description: It is read as text.
                    required:
                    - version
                    - seed
                    additionalProperties: true
                required:
                - campaign
                additionalProperties: true
            example:
              campaign:
                version: 1
                seed: '1977'
                edits:
                - hex: '0304'
                  name: Ys
  /random/{path}:
    get:
      operationId: getRandom
      summary: A redirect to a path in a fresh universe
      description: A redirect to a path in a fresh universe.
      tags:
      - service
      parameters:
      - name: path
        in: path
        description: Whatever may follow `/v1/{seed}/`, slashes and all, like `subsectors/A.svg`.
        required: true
        example: world
        schema:
          type: string
          minLength: 1
      responses:
        '302':
          description: A fresh seed each time.
          headers:
            Location:
              description: The same path and query under a seed.
              schema:
                type: string
        default:
          description: What the path itself answers, once the redirect is followed.
  /healthz:
    get:
      operationId: getHealth
      summary: Whether the service is up
      description: Whether the service is up.
      tags:
      - service
      parameters: []
      responses:
        '200':
          description: The service is up.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
components:
  schemas:
    Rules:
      type: string
      enum:
      - classic
      - book77
      - book81
      - cepheus
      - mongoose2
      title: Rules
      description: 'The ruleset: `classic` follows the articles, `book77` and `book81` are Book 3 of 1977
        and 1981, `cepheus` is the Cepheus Engine, and `mongoose2` Mongoose''s second edition.'
    Density:
      description: 'How many hexes hold a world: one, two, three or four in six.'
      enum:
      - rift
      - sparse
      - standard
      - dense
      title: Density
      type: string
    Climates:
      description: '`article` keeps the weather article''s extremes. `mild` makes inhabited worlds with

        breathable air liveable all year, and halves the swings of the others. `fitted` makes the

        climate of a given world agree with its seas and its remarks.'
      enum:
      - article
      - mild
      - fitted
      title: Climates
      type: string
    Beyond:
      description: What lies outside an atlas.
      enum:
      - empty
      - seed
      - fill
      title: Beyond
      type: string
    TradeRules:
      type: string
      enum:
      - book2
      - cepheus
      - mongoose2
      title: TradeRules
      description: 'Whose goods, prices and fares apply: Book 2''s of 1977, the Cepheus Engine''s, or
        those of Mongoose''s second edition.'
    Audience:
      type: string
      enum:
      - referee
      - players
      title: Audience
      description: Whom a file is for. One for `players` holds no seed, atlas or link, and no secrets.
    Paper:
      type: string
      enum:
      - a4
      - letter
      title: Paper
      description: The size of a PDF's pages.
    Hemisphere:
      description: The half of a world whose seasons apply.
      enum:
      - north
      - south
      title: Hemisphere
      type: string
    Style:
      type: string
      enum:
      - screen
      - print
      title: Style
      description: 'How a map is drawn: dark for a screen, or in black on white for print.'
    Terrain:
      description: What most of a cell is like. The last seven are water, in one state or another.
      enum:
      - clear
      - prairie
      - forest
      - jungle
      - river
      - swamp
      - marsh
      - beach
      - desert
      - tundra
      - snowfield
      - rough
      - broken
      - mountain
      - volcano
      - chasm
      - crater
      - ruins
      - shallows
      - sea surface
      - depths
      - sargasso
      - ice
      - steam basin
      - buried water
      title: Terrain
      type: string
    Travel:
      type: string
      enum:
      - passage
      - ship
      title: Travel
      description: '`passage` keeps to charted routes; a `ship` goes to any world within its jump.'
    Fuel:
      type: string
      enum:
      - any
      - available
      - refined
      title: Fuel
      description: 'Where a journey may stop on the way: at `any` world, where fuel is `available` from
        a port, a gas giant or water, or only where a port sells it `refined`.'
    Layer:
      type: string
      enum:
      - routes
      - links
      - borders
      - zones
      - names
      - uwps
      - numbers
      title: Layer
      description: A part of a map that can be left out. `borders` brings allegiances with it, and `numbers`
        are those of the hexes.
    StarportClass:
      type: string
      enum:
      - A
      - B
      - C
      - D
      - E
      - X
      title: StarportClass
    TradeCode:
      type: string
      enum:
      - Ag
      - As
      - Ba
      - De
      - Fl
      - Ga
      - Hi
      - Ht
      - Ic
      - In
      - Lo
      - Lt
      - Na
      - Ni
      - Po
      - Ri
      - Va
      - Wa
      title: TradeCode
    BaseKind:
      type: string
      enum:
      - clan
      - corsair
      - depot
      - embassy
      - exploration
      - military
      - naval
      - other
      - outpost
      - pirate
      - scout
      - tlaukhu
      - way station
      title: BaseKind
    TravelZone:
      type: string
      enum:
      - G
      - A
      - R
      - B
      - F
      - U
      - C
      - D
      - E
      - H
      - I
      - J
      - K
      - L
      - M
      - N
      - O
      - P
      - Q
      - S
      - T
      - V
      - W
      - X
      - Y
      - Z
      - '0'
      - '1'
      - '2'
      - '3'
      - '4'
      - '5'
      - '6'
      - '7'
      - '8'
      - '9'
      - '*'
      - '?'
      title: TravelZone
    SortKey:
      type: string
      enum:
      - hex
      - -hex
      - name
      - -name
      - starport
      - -starport
      - size
      - -size
      - atmosphere
      - -atmosphere
      - hydrographics
      - -hydrographics
      - population
      - -population
      - government
      - -government
      - law
      - -law
      - tech
      - -tech
      - temperature
      - -temperature
      - gas_giants
      - -gas_giants
      - belts
      - -belts
      title: SortKey
      x-enum-varnames:
      - hex
      - hex_descending
      - name
      - name_descending
      - starport
      - starport_descending
      - size
      - size_descending
      - atmosphere
      - atmosphere_descending
      - hydrographics
      - hydrographics_descending
      - population
      - population_descending
      - government
      - government_descending
      - law
      - law_descending
      - tech
      - tech_descending
      - temperature
      - temperature_descending
      - gas_giants
      - gas_giants_descending
      - belts
      - belts_descending
    RouteSet:
      type: string
      enum:
      - charted
      - all
      - none
      title: RouteSet
      description: '`charted` leaves out a long route that shorter ones replace; `all` keeps it. `none`
        leaves out every lane, but not an atlas''s links.'
    Detail:
      type: string
      enum:
      - full
      - outline
      title: Detail
      description: How much an area tells. `outline` leaves out worlds, routes and links.
    SubsectorLetter:
      type: string
      enum:
      - A
      - B
      - C
      - D
      - E
      - F
      - G
      - H
      - I
      - J
      - K
      - L
      - M
      - N
      - O
      - P
      title: SubsectorLetter
    Adjacent:
      description: 'The addresses of the four regions around one. Null past the edge of the plane, in
        an

        import, and outside an atlas that has nothing beyond it.'
      properties:
        coreward:
          anyOf:
          - type: string
          - type: 'null'
          description: Above it on a map.
        rimward:
          anyOf:
          - type: string
          - type: 'null'
          description: Below it on a map.
        spinward:
          anyOf:
          - type: string
          - type: 'null'
          description: To its left on a map.
        trailing:
          anyOf:
          - type: string
          - type: 'null'
          description: To its right on a map.
      required:
      - coreward
      - rimward
      - spinward
      - trailing
      title: Adjacent
      type: object
    Allegiance:
      description: The polity that a world belongs to.
      properties:
        code:
          description: As sector files write it. A thrown one has two letters, and is unique in each sector
            that the polity touches.
          type: string
        name:
          description: The code again, where an atlas or an edit gives a code and no name.
          type: string
        kind:
          anyOf:
          - $ref: '#/components/schemas/PolityKind'
          - type: 'null'
          description: Null unless the polity was thrown.
        capital:
          anyOf:
          - $ref: '#/components/schemas/Place'
          - type: 'null'
          description: Null unless the polity was thrown. It may lie in another sector.
        colour:
          description: The colour of its border, like `#c0392b`. Editorial.
          type: string
      required:
      - code
      - name
      - kind
      - capital
      - colour
      title: Allegiance
      type: object
    Animal:
      description: One kind of creature.
      properties:
        name:
          description: What settlers or surveyors call it. No two of a world are the same.
          type: string
        category:
          $ref: '#/components/schemas/AnimalCategory'
        type:
          $ref: '#/components/schemas/AnimalType'
        movement:
          $ref: '#/components/schemas/Movement'
        number:
          description: How many are met.
          type: integer
        kg:
          description: The weight of one.
          type: integer
        hits:
          $ref: '#/components/schemas/Hits'
        wounds:
          anyOf:
          - type: string
          - type: 'null'
          description: How its size alters the wounds of its weapons, like `-1D`, `+2D` or `×3`.
        weapons:
          description: Like `teeth`, `claws +1` or `as blade`. A number is a DM to hit.
          items:
            type: string
          type: array
        armour:
          anyOf:
          - type: string
          - type: 'null'
          description: The armour that its hide equals, like `jack` or `mesh +1`. A number is a DM to
            hit it.
        attack:
          $ref: '#/components/schemas/Instinct'
        flee:
          $ref: '#/components/schemas/Instinct'
        speed:
          description: In multiples of a person's pace. At 0 it stays where it is.
          type: integer
        description:
          description: Editorial.
          type: string
        profile:
          anyOf:
          - type: string
          - type: 'null'
          description: Its body, weapons, armour and speed on one line, in the terms of `cepheus` or `mongoose2`.
            Null under the Classic rules, whose terms the other fields have. Editorial.
      required:
      - name
      - category
      - type
      - movement
      - number
      - kg
      - hits
      - wounds
      - weapons
      - armour
      - attack
      - flee
      - speed
      - description
      - profile
      title: Animal
      type: object
    AnimalCategory:
      description: What an animal eats.
      enum:
      - herbivore
      - omnivore
      - carnivore
      - scavenger
      title: AnimalCategory
      type: string
    AnimalRow:
      description: 'One result of an encounter table: an animal or an event.'
      properties:
        throw:
          description: On 2D, from 2 to 12.
          type: integer
        animal:
          anyOf:
          - $ref: '#/components/schemas/Animal'
          - type: 'null'
          description: Null on an event's row.
        event:
          anyOf:
          - $ref: '#/components/schemas/WildEvent'
          - type: 'null'
          description: Null on an animal's row.
      required:
      - throw
      - animal
      - event
      title: AnimalRow
      type: object
    AnimalTable:
      description: What is met in one terrain. Twice a day, 1D of 5 or more calls for a throw on it.
      properties:
        terrain:
          $ref: '#/components/schemas/Terrain'
        rows:
          description: Eleven rows.
          items:
            $ref: '#/components/schemas/AnimalRow'
          type: array
      required:
      - terrain
      - rows
      title: AnimalTable
      type: object
    AnimalType:
      description: How an animal gets its food.
      enum:
      - filter
      - intermittent
      - grazer
      - gatherer
      - hunter
      - eater
      - pouncer
      - chaser
      - trapper
      - siren
      - killer
      - hijacker
      - intimidator
      - carrion-eater
      - reducer
      title: AnimalType
      type: string
    AnimalsAnswer:
      description: A world's wildlife.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        animals:
          $ref: '#/components/schemas/Wildlife'
      required:
      - universe
      - animals
      title: AnimalsAnswer
      type: object
    AreaAnswer:
      description: An area.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        area:
          $ref: '#/components/schemas/MapArea'
      required:
      - universe
      - area
      title: AreaAnswer
      type: object
    AreaHex:
      description: A hex, and where it lies.
      properties:
        address:
          description: In full, like `0304@0,0`.
          type: string
        x:
          description: 'On TravellerMap''s plane: 32 * sector x + column - 1. Odd x sits half a hex lower.'
          type: integer
        y:
          description: 'On TravellerMap''s plane: 40 * sector y + row - 40.'
          type: integer
      required:
      - address
      - x
      - y
      title: AreaHex
      type: object
    AreaLink:
      description: A route that an atlas's files draw. One of its ends may lie outside the area.
      properties:
        start:
          $ref: '#/components/schemas/AreaHex'
          description: The end with the lower x, then y.
        end:
          $ref: '#/components/schemas/AreaHex'
        jump:
          description: Its length in parsecs.
          type: integer
        kind:
          anyOf:
          - type: string
          - type: 'null'
          description: As the file has it, like `Trade`.
        allegiance:
          anyOf:
          - type: string
          - type: 'null'
          description: The code of the state that runs it, if the file says.
        colour:
          anyOf:
          - type: string
          - type: 'null'
          description: Like `#006600`.
        style:
          anyOf:
          - type: string
          - type: 'null'
          description: '`solid`, `dashed` or `dotted`, if the files say.'
      required:
      - start
      - end
      - jump
      - kind
      - allegiance
      - colour
      - style
      title: AreaLink
      type: object
    AreaPolity:
      description: An interstellar state, and its share of an area.
      properties:
        code:
          description: As sector files write it. A thrown one has two letters, and is unique in each sector
            that the polity touches.
          type: string
        name:
          description: The code again, where an atlas or an edit gives a code and no name.
          type: string
        kind:
          anyOf:
          - $ref: '#/components/schemas/PolityKind'
          - type: 'null'
          description: Null unless the polity was thrown.
        capital:
          anyOf:
          - $ref: '#/components/schemas/Place'
          - type: 'null'
          description: Null unless the polity was thrown. It may lie in another sector.
        colour:
          description: The colour of its border, like `#c0392b`. Editorial.
          type: string
        hexes:
          description: Those within its borders, empty ones too, by x and then y. They go one hex past
            the area where the polity does, so that the area's edge is not taken for a border.
          items:
            $ref: '#/components/schemas/HexRun'
          type: array
        label:
          anyOf:
          - $ref: '#/components/schemas/AreaHex'
          - type: 'null'
          description: The hex for its name. Null if it has no hexes. Editorial.
      required:
      - code
      - name
      - kind
      - capital
      - colour
      - hexes
      - label
      title: AreaPolity
      type: object
    AreaRegion:
      description: A sector or a subsector.
      properties:
        address:
          description: In full, like `0,0` or `A@0,0`.
          type: string
        name:
          description: Thrown, or the atlas's.
          type: string
        x:
          description: Of its first hex, at the top left.
          type: integer
        y:
          description: Of that hex too.
          type: integer
      required:
      - address
      - name
      - x
      - y
      title: AreaRegion
      type: object
    AreaRoute:
      description: A spacelane. One of its ends may lie outside the area.
      properties:
        start:
          $ref: '#/components/schemas/AreaHex'
          description: The end with the lower x, then y.
        end:
          $ref: '#/components/schemas/AreaHex'
        jump:
          description: Its length in parsecs.
          type: integer
        charted:
          description: False when shorter routes join the same ends in at most one parsec more.
          type: boolean
      required:
      - start
      - end
      - jump
      - charted
      title: AreaRoute
      type: object
    AreaWorld:
      description: As much of a world as a map shows.
      properties:
        address:
          description: In full, like `0304@0,0`.
          type: string
        x:
          description: 'On TravellerMap''s plane: 32 * sector x + column - 1. Odd x sits half a hex lower.'
          type: integer
        y:
          description: 'On TravellerMap''s plane: 40 * sector y + row - 40.'
          type: integer
        name:
          description: An unsurveyed world with no name has its hex number for one.
          type: string
        uwp:
          description: Like `E572366-5`. An unsurveyed world's has `?` for an unknown digit.
          type: string
        kind:
          $ref: '#/components/schemas/WorldKind'
          description: Editorial.
        bases:
          description: Like `naval` and `scout`.
          items:
            $ref: '#/components/schemas/BaseKind'
          type: array
        zone:
          anyOf:
          - $ref: '#/components/schemas/TravelZone'
          - type: 'null'
          description: Like `A` (amber) or `R` (red). Null is green.
        allegiance:
          anyOf:
          - type: string
          - type: 'null'
          description: The code of its state, or `Na` for none. Null where an atlas leaves it empty.
        gas_giants:
          anyOf:
          - type: integer
          - type: 'null'
          description: Null where an atlas leaves it unknown.
        trade_codes:
          description: By the ruleset's criteria, sorted. An unsurveyed world has none.
          items:
            $ref: '#/components/schemas/TradeCode'
          type: array
        note:
          anyOf:
          - type: string
          - type: 'null'
          description: The referee's own, from an edit or an atlas.
      required:
      - address
      - x
      - y
      - name
      - uwp
      - kind
      - bases
      - zone
      - allegiance
      - gas_giants
      - trade_codes
      - note
      title: AreaWorld
      type: object
    Arrival:
      description: A ship comes in, and stays for seven days.
      properties:
        date:
          description: '`DDD-YYYY`.'
          type: string
        ship:
          $ref: '#/components/schemas/Vessel'
        from:
          $ref: '#/components/schemas/Place'
      required:
      - date
      - ship
      - from
      title: Arrival
      type: object
    AtlasLink:
      description: A route that an atlas's files draw, such as an express boat's.
      properties:
        start:
          $ref: '#/components/schemas/Place'
          description: The end with the lower x, then y. An end with no name has its hex number for one.
        end:
          $ref: '#/components/schemas/Place'
        jump:
          description: Its length in parsecs.
          type: integer
        kind:
          anyOf:
          - type: string
          - type: 'null'
          description: As the file has it, like `Trade`.
        allegiance:
          anyOf:
          - type: string
          - type: 'null'
          description: The code of the state that runs it, if the file says.
        colour:
          anyOf:
          - type: string
          - type: 'null'
          description: Like `#006600`.
        style:
          anyOf:
          - type: string
          - type: 'null'
          description: '`solid`, `dashed` or `dotted`, if the files say.'
      required:
      - start
      - end
      - jump
      - kind
      - allegiance
      - colour
      - style
      title: AtlasLink
      type: object
    AtlasSector:
      description: A sector of an atlas.
      properties:
        address:
          description: Like `-4,-1`.
          type: string
        name:
          anyOf:
          - type: string
          - type: 'null'
          description: Null if its files give none.
        abbreviation:
          anyOf:
          - type: string
          - type: 'null'
          description: Like `Spin`. Null if its files give none.
        other_names:
          description: In other languages or sources.
          items:
            type: string
          type: array
      required:
      - address
      - name
      - abbreviation
      - other_names
      title: AtlasSector
      type: object
    AtlasesAnswer:
      description: The named atlases of this server.
      properties:
        atlases:
          description: In the host's order.
          items:
            $ref: '#/components/schemas/NamedAtlas'
          type: array
      required:
      - atlases
      title: AtlasesAnswer
      type: object
    Atmosphere:
      description: The air.
      properties:
        code:
          description: 'The eHex digit: 0-9, then A for 10 and so on, with no I and no O.'
          type: string
        value:
          description: The digit as a number.
          type: integer
        label:
          description: What it means, in a few words. Editorial.
          type: string
        protection:
          description: What a traveller needs against the air. The climate's `protection` is for heat
            and cold. Editorial.
          type: string
      required:
      - code
      - value
      - label
      - protection
      title: Atmosphere
      type: object
    Attitude:
      description: How someone takes to the travellers, from the worst.
      enum:
      - attacks
      - hostile
      - cold
      - neutral
      - interested
      - friendly
      title: Attitude
      type: string
    Berthed:
      description: How many passengers of each kind are taken aboard.
      properties:
        high:
          description: Each has a stateroom.
          type: integer
        middle:
          description: Each has a stateroom.
          type: integer
        basic:
          description: Up to four share a stateroom.
          type: integer
        low:
          description: Each has a low berth.
          type: integer
      required:
      - high
      - middle
      - basic
      - low
      title: Berthed
      type: object
    Body:
      description: A planet, a gas giant or a belt.
      properties:
        name:
          description: Its own, or the main world's with a numeral.
          type: string
        kind:
          $ref: '#/components/schemas/BodyKind'
        star:
          description: The name of the star that it circles.
          type: string
        moon_of:
          anyOf:
          - type: string
          - type: 'null'
          description: The name of the gas giant that it circles, if it is a moon.
        orbit_au:
          description: Its distance from its star.
          type: number
        zone:
          $ref: '#/components/schemas/OrbitZone'
        celsius:
          description: Its average temperature; for a gas giant, that of the cloud tops.
          type: integer
        uwp:
          anyOf:
          - type: string
          - type: 'null'
          description: Null for a gas giant. All but the main world have a spaceport's letter first.
        diameter_km:
          anyOf:
          - type: integer
          - type: 'null'
          description: Null for a belt.
        day_hours:
          anyOf:
          - type: integer
          - type: 'null'
          description: From one noon to the next. Null for a belt.
        rings:
          description: Whether it has any.
          type: boolean
        moons:
          description: Nearest first. A main world that is a moon is here as well as among the bodies.
          items:
            $ref: '#/components/schemas/Moon'
          type: array
        outpost:
          anyOf:
          - $ref: '#/components/schemas/Outpost'
          - type: 'null'
          description: Null on the main world, and where nobody lives.
        description:
          description: Editorial.
          type: string
      required:
      - name
      - kind
      - star
      - moon_of
      - orbit_au
      - zone
      - celsius
      - uwp
      - diameter_km
      - day_hours
      - rings
      - moons
      - outpost
      - description
      title: Body
      type: object
    BodyKind:
      description: What a body is. The main world may itself be a belt or a gas giant's moon.
      enum:
      - main world
      - planet
      - gas giant
      - belt
      title: BodyKind
      type: string
    Border:
      description: The outline of one piece of a polity, as TravellerMap's metadata has it.
      properties:
        allegiance:
          description: The polity's code.
          type: string
        path:
          description: 'The piece''s outermost hexes, clockwise from the top of its leftmost column and
            back to the start. They are numbered in the region''s sector, and run one hex past the region
            where the polity does: into columns 00 and 33 and rows 00 and 41 at the sector''s edge.'
          items:
            type: string
          type: array
        label_position:
          anyOf:
          - type: string
          - type: 'null'
          description: The hex for the polity's name, on its largest piece only. Editorial.
      required:
      - allegiance
      - path
      - label_position
      title: Border
      type: object
    Brief:
      description: A visit to one world. Each part is what the world's other resources give for the date.
      properties:
        world:
          $ref: '#/components/schemas/Place'
        date:
          description: The day of arrival, `DDD-YYYY`.
          type: string
        site:
          $ref: '#/components/schemas/Site'
          description: 'Where the ship puts down: the starport, or else the largest settlement, or else
            a ruin.'
        approach:
          description: The way in from the jump point, to read aloud. Editorial.
          type: string
        arrival:
          description: The first minute on the ground, to read aloud. Editorial.
          type: string
        port:
          description: What the starport offers. Editorial.
          type: string
        interdiction:
          anyOf:
          - type: string
          - type: 'null'
          description: Who keeps ships from a red zone, and what one risks. Null elsewhere. Editorial.
        conflict:
          anyOf:
          - type: string
          - type: 'null'
          description: The enemies of the world's polity, and how near they are. Null if it has none.
            Editorial.
        fuel:
          description: 'Where a ship can fill its tanks: `refined`, `unrefined`, `gas giant` or `water`.'
          items:
            type: string
          type: array
        trips:
          description: To the jump limit, and to the nearest gas giant if there is one.
          items:
            $ref: '#/components/schemas/Trip'
          type: array
        prohibited:
          description: What may not leave the starport. Empty where nobody lives. Editorial.
          items:
            type: string
          type: array
        wear:
          description: What a visitor needs outdoors this week. Editorial.
          type: string
        custom:
          anyOf:
          - type: string
          - type: 'null'
          description: The first of the world's customs. Null on an empty world. Editorial.
        sophonts:
          anyOf:
          - type: string
          - type: 'null'
          description: The people to which those named belong, if an atlas's remarks say. Editorial.
        ruler:
          anyOf:
          - $ref: '#/components/schemas/Ruler'
          - type: 'null'
          description: Null on an empty world, and on one in disunion.
        noble:
          anyOf:
          - $ref: '#/components/schemas/Noble'
          - type: 'null'
          description: Null unless an atlas gives the world nobility.
        territories:
          description: The states of an inhabited world in disunion.
          items:
            $ref: '#/components/schemas/TerritoryStance'
          type: array
        faction:
          anyOf:
          - $ref: '#/components/schemas/Faction'
          - type: 'null'
          description: The strongest, if there is any.
        history:
          anyOf:
          - $ref: '#/components/schemas/History'
          - type: 'null'
          description: Null unless the world is empty.
        weather:
          description: Seven days at the site, from the day of arrival.
          items:
            $ref: '#/components/schemas/Day'
          type: array
        offer:
          anyOf:
          - $ref: '#/components/schemas/Offer'
          - type: 'null'
          description: The week's lot. Null on an empty world.
        resale:
          description: The three goods whose prices are highest this week, in percent of their base.
          items:
            $ref: '#/components/schemas/Resale'
          type: array
        contacts:
          description: Three, or none on an empty world.
          items:
            $ref: '#/components/schemas/Contact'
          type: array
        hooks:
          description: The week's two jobs. A patron met in `encounters` offers one of them.
          items:
            $ref: '#/components/schemas/Job'
          type: array
        animals:
          description: 'Rows 7 and 9 of the table for the site''s terrain: its commonest herbivore and
            carnivore, or two hazards where nothing lives. Empty in an asteroid complex.'
          items:
            $ref: '#/components/schemas/AnimalRow'
          type: array
        ship_in_port:
          anyOf:
          - $ref: '#/components/schemas/Departure'
          - type: 'null'
          description: The one that stays longest. Null if the port is empty.
        next_departure:
          anyOf:
          - $ref: '#/components/schemas/Departure'
          - type: 'null'
          description: Today or later. Null if no ship leaves within four weeks.
      required:
      - world
      - date
      - site
      - approach
      - arrival
      - port
      - interdiction
      - conflict
      - fuel
      - trips
      - prohibited
      - wear
      - custom
      - sophonts
      - ruler
      - noble
      - territories
      - faction
      - history
      - weather
      - offer
      - resale
      - contacts
      - hooks
      - animals
      - ship_in_port
      - next_departure
      title: Brief
      type: object
    BriefAnswer:
      description: The brief for a visit.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        brief:
          $ref: '#/components/schemas/Brief'
      required:
      - universe
      - brief
      title: BriefAnswer
      type: object
    Campaign:
      description: 'All that makes a universe the referee''s own: its seed, options, atlas, ship and edits.'
      properties:
        version:
          description: That of the save file's format. Every later release reads it.
          type: integer
        about:
          description: How to use the file, and whether it needs a named atlas. Editorial.
          type: string
        seed:
          description: The true seed.
          type: string
        date:
          anyOf:
          - type: string
          - type: 'null'
          description: The `date` that was asked for, at which the pages open the file. It is not in the
            token.
        world:
          anyOf:
          - type: string
          - type: 'null'
          description: The `world` that was asked for, at which the pages open the file. It is not in
            the token.
        hidden:
          description: The `hidden` that were asked for, which the pages' handouts leave out. Not in the
            token.
          items:
            type: string
          type: array
        options:
          additionalProperties:
            type: string
          description: The universe's options that differ from their defaults, written as in a query.
          type: object
        edits:
          description: The changes, oldest first. Each has `hex` and the fields of an edit, or `empty`;
            or `lane`, and perhaps `cut`; or `region` and `name`.
          items:
            additionalProperties:
              anyOf:
              - type: string
              - type: boolean
            type: object
          type: array
        token:
          description: The seed, options and edits, packed. It stands where a seed does.
          type: string
      required:
      - version
      - about
      - seed
      - date
      - world
      - hidden
      - options
      - edits
      - token
      title: Campaign
      type: object
    CampaignAnswer:
      description: A campaign. This answer is its save file, which `POST /campaigns` opens.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        campaign:
          $ref: '#/components/schemas/Campaign'
      required:
      - universe
      - campaign
      title: CampaignAnswer
      type: object
    Capacity:
      description: How far a world can feed and equip itself.
      properties:
        farming:
          $ref: '#/components/schemas/Output'
        manufacture:
          $ref: '#/components/schemas/Output'
        description:
          description: Editorial.
          type: string
      required:
      - farming
      - manufacture
      - description
      title: Capacity
      type: object
    Captain:
      description: A ship's master.
      properties:
        name:
          description: In the tongue of the ship's home.
          type: string
        profile:
          $ref: '#/components/schemas/Profile'
      required:
      - name
      - profile
      title: Captain
      type: object
    Cargo:
      description: A lot of trade goods that the party owns.
      properties:
        code:
          description: The good's row in the table.
          type: string
        good:
          description: Its name.
          type: string
        unit:
          description: '`ton` or `item`.'
          type: string
        quantity:
          description: How many units.
          type: integer
        tons:
          description: The room that it takes in the hold.
          type: integer
        price:
          description: Paid for one unit, with any broker's fee.
          type: integer
        total:
          description: Paid for all of it.
          type: integer
        illegal:
          description: Whether it is the black market's.
          type: boolean
      required:
      - code
      - good
      - unit
      - quantity
      - tons
      - price
      - total
      - illegal
      title: Cargo
      type: object
    Cell:
      description: One hex of the surface, about 1,000 km across.
      properties:
        id:
          description: 'Its position in `cells`: 0 is the north pole, and each row runs from west to east.'
          type: integer
        latitude:
          description: In degrees, from -90 to 90. North is positive.
          type: integer
        longitude:
          description: In degrees, from -180 to 179. East is positive.
          type: integer
        terrain:
          $ref: '#/components/schemas/Terrain'
        water:
          description: 'Whether it counts towards hydrographics: liquid, frozen, boiled or buried.'
          type: boolean
        elevation:
          description: In metres above sea level, or above the lowest ground of a dry world.
          type: integer
        celsius:
          description: The year's average.
          type: integer
        territory:
          anyOf:
          - type: string
          - type: 'null'
          description: The state that holds it, on a world in disunion.
        neighbours:
          description: The ids of the five or six cells around it.
          items:
            type: integer
          type: array
      required:
      - id
      - latitude
      - longitude
      - terrain
      - water
      - elevation
      - celsius
      - territory
      - neighbours
      title: Cell
      type: object
    Characteristic:
      description: One digit of a profile.
      properties:
        code:
          description: 'The eHex digit: 0-9, then A for 10 and so on, with no I and no O.'
          type: string
        value:
          description: The digit as a number.
          type: integer
        label:
          description: What it means, in a few words. Editorial.
          type: string
      required:
      - code
      - value
      - label
      title: Characteristic
      type: object
    Climate:
      description: Tilt, average temperature, and how the temperature moves.
      properties:
        code:
          description: 'Two digits: tilt, then temperature.'
          type: string
        tilt:
          $ref: '#/components/schemas/Tilt'
        temperature:
          $ref: '#/components/schemas/Temperature'
          description: The year's average.
        seasonal_swing:
          description: Steps above the average at midsummer, and below it at midwinter.
          type: integer
        day_night_swing:
          description: Steps above the season's temperature by day and below it by night, in atmospheres
            0 and 1.
          type: integer
        midsummer:
          description: The day of the year, 1-365, of midsummer in the north. It allows for a negative
            tilt.
          type: integer
        protection:
          description: What a traveller needs against the year's worst cold and heat, or `none`. It is
            in addition to the atmosphere's `protection`. Editorial.
          type: string
      required:
      - code
      - tilt
      - temperature
      - seasonal_swing
      - day_night_swing
      - midsummer
      - protection
      title: Climate
      type: object
    Code:
      description: A kind of problem. A later release adds one only for a request that is new to it.
      enum:
      - invalid_parameter
      - empty_hex
      - unknown_name
      - ambiguous_name
      - unknown_atlas
      - no_journey
      - too_far
      - not_found
      - method_not_allowed
      - too_slow
      - too_large
      - headers_too_large
      - unreadable_file
      - too_costly
      - rate_limited
      - internal
      - unavailable
      title: Code
      type: string
    Conditions:
      description: What it is like outdoors. On a day with an event, this is the day at its worst.
      properties:
        celsius:
          description: The day's average, which moves smoothly between the steps of the temperature table.
          type: integer
        wind:
          $ref: '#/components/schemas/Wind'
        sky:
          $ref: '#/components/schemas/Sky'
        visibility:
          $ref: '#/components/schemas/Visibility'
      required:
      - celsius
      - wind
      - sky
      - visibility
      title: Conditions
      type: object
    Contact:
      description: Someone whom a visitor is likely to deal with.
      properties:
        name:
          description: In the tongue of the subsector.
          type: string
        role:
          $ref: '#/components/schemas/ContactRole'
        calling:
          description: Editorial.
          type: string
        description:
          description: What they are like, and what they can do for a visitor. Editorial.
          type: string
        secret:
          description: 'For the referee: what they hide, or else what they want. Editorial.'
          type: string
        candid:
          description: Whether they hide nothing, so that `secret` is what they want. Editorial.
          type: boolean
        profile:
          $ref: '#/components/schemas/Profile'
          description: Editorial, since it follows `calling`.
      required:
      - name
      - role
      - calling
      - description
      - secret
      - candid
      - profile
      title: Contact
      type: object
    ContactRole:
      description: 'What a contact is good for: ships, cargoes, or knowing the place.'
      enum:
      - port
      - trade
      - local
      title: ContactRole
      type: string
    Criterion:
      description: The digits that one characteristic may have.
      properties:
        characteristic:
          description: Like `atmosphere`.
          type: string
        codes:
          description: Its digits that pass, in eHex.
          items:
            type: string
          type: array
      required:
      - characteristic
      - codes
      title: Criterion
      type: object
    Day:
      description: One day's weather.
      properties:
        date:
          description: '`DDD-YYYY`.'
          type: string
        season:
          anyOf:
          - $ref: '#/components/schemas/Season'
          - type: 'null'
          description: Null on a world with no seasons.
        temperature:
          $ref: '#/components/schemas/Temperature'
          description: The season's, on this day. At a site, it is the step nearest to the local one.
        high:
          anyOf:
          - $ref: '#/components/schemas/Temperature'
          - type: 'null'
          description: By day, in atmospheres 0 and 1.
        low:
          anyOf:
          - $ref: '#/components/schemas/Temperature'
          - type: 'null'
          description: By night, in atmospheres 0 and 1.
        event:
          anyOf:
          - $ref: '#/components/schemas/WeatherEvent'
          - type: 'null'
          description: Null on a day with no adverse weather.
        summary:
          description: The day in words, to read aloud. Editorial.
          type: string
        conditions:
          $ref: '#/components/schemas/Conditions'
      required:
      - date
      - season
      - temperature
      - high
      - low
      - event
      - summary
      - conditions
      title: Day
      type: object
    Departure:
      description: A ship leaves, and reaches the other world seven days later.
      properties:
        date:
          description: '`DDD-YYYY`.'
          type: string
        ship:
          $ref: '#/components/schemas/Vessel'
        to:
          $ref: '#/components/schemas/Place'
      required:
      - date
      - ship
      - to
      title: Departure
      type: object
    Destination:
      description: What waits at a market to be carried to one other world.
      properties:
        world:
          $ref: '#/components/schemas/Place'
        uwp:
          description: The destination's.
          type: string
        classes:
          description: The destination's trade codes by the trade rules.
          items:
            type: string
          type: array
        zone:
          anyOf:
          - $ref: '#/components/schemas/TravelZone'
          - type: 'null'
          description: The destination's travel zone, like `A` (amber) or `R` (red).
        distance:
          description: In parsecs.
          type: integer
        freight:
          description: The tons of each lot. A lot cannot be split, except for the one lot of `cepheus`.
          items:
            type: integer
          type: array
        passengers:
          $ref: '#/components/schemas/Passengers'
        passenger_throws:
          description: Empty where nobody travels between the two worlds.
          items:
            $ref: '#/components/schemas/PassengerThrow'
          type: array
        income:
          description: What all of the freight and all of the passengers would pay, without the mail.
          type: integer
        resale_dm:
          anyOf:
          - type: integer
          - type: 'null'
          description: The DM for reselling the offer there, with `skill` and `broker`. Null when there
            is no offer here, or no buyer there.
        expected_margin:
          anyOf:
          - type: integer
          - type: 'null'
          description: The average gain on one unit of the offer resold there, after any broker's fees.
            A loss is negative.
        fares:
          $ref: '#/components/schemas/TripFares'
        mail:
          description: Containers of 5 tons, taken all or none. Only `mongoose2` has any for an unarmed
            ship.
          type: integer
        traffic_throws:
          description: Empty under `book2`, where each lot of freight is five times its die.
          items:
            $ref: '#/components/schemas/TrafficThrow'
          type: array
        load:
          anyOf:
          - $ref: '#/components/schemas/Load'
          - type: 'null'
          description: The best that the party's ship can take there. Null without `ship`.
      required:
      - world
      - uwp
      - classes
      - zone
      - distance
      - freight
      - passengers
      - passenger_throws
      - income
      - resale_dm
      - expected_margin
      - fares
      - mail
      - traffic_throws
      - load
      title: Destination
      type: object
    Earnings:
      description: The parts of a trip's income.
      properties:
        goods:
          description: The average resale of the purchases.
          type: integer
        freight:
          description: For carrying it.
          type: integer
        mail:
          description: For carrying it.
          type: integer
        passengers:
          description: Their fares.
          type: integer
      required:
      - goods
      - freight
      - mail
      - passengers
      title: Earnings
      type: object
    EncounterDay:
      description: One day's throws. Each is null, or empty, when nothing comes of it.
      properties:
        date:
          description: '`DDD-YYYY`.'
          type: string
        persons:
          anyOf:
          - $ref: '#/components/schemas/Persons'
          - type: 'null'
          description: Those met by chance.
        legal:
          anyOf:
          - $ref: '#/components/schemas/LegalStop'
          - type: 'null'
          description: A stop by the law. There is none at a starport.
        patron:
          anyOf:
          - $ref: '#/components/schemas/Patron'
          - type: 'null'
          description: There is at most one in a week.
        rumour:
          anyOf:
          - $ref: '#/components/schemas/Rumour'
          - type: 'null'
          description: There is at most one in a week.
        animals:
          description: Up to two rows of the table for the site's terrain. Empty in a settlement.
          items:
            $ref: '#/components/schemas/AnimalRow'
          type: array
      required:
      - date
      - persons
      - legal
      - patron
      - rumour
      - animals
      title: EncounterDay
      type: object
    Encounters:
      description: A run of days at one place on a world.
      properties:
        world:
          $ref: '#/components/schemas/Place'
        site:
          anyOf:
          - $ref: '#/components/schemas/Site'
          - type: 'null'
          description: 'Null for wherever visitors usually go: into town, or on an empty world to the
            ruins.'
        next_date:
          anyOf:
          - type: string
          - type: 'null'
          description: The day after the run. Null at the end of the calendar.
        days:
          description: In order.
          items:
            $ref: '#/components/schemas/EncounterDay'
          type: array
        interdiction:
          anyOf:
          - type: string
          - type: 'null'
          description: Who keeps ships from a red zone, and what one risks. Null elsewhere. Editorial.
      required:
      - world
      - site
      - next_date
      - days
      - interdiction
      title: Encounters
      type: object
    EncountersAnswer:
      description: A run of days' encounters.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        encounters:
          $ref: '#/components/schemas/Encounters'
      required:
      - universe
      - encounters
      title: EncountersAnswer
      type: object
    Expanse:
      description: A named continent, island or sea.
      properties:
        name:
          description: Like `Narath Ocean`.
          type: string
        kind:
          $ref: '#/components/schemas/ExpanseKind'
        cell:
          description: The one in its middle, far from any coast. A value for `site`.
          type: integer
        cells:
          description: The ids of all its cells, in order.
          items:
            type: integer
          type: array
      required:
      - name
      - kind
      - cell
      - cells
      title: Expanse
      type: object
    ExpanseKind:
      description: A stretch of land or water. A `basin` holds water that is boiled or buried.
      enum:
      - continent
      - island
      - ocean
      - sea
      - ice sheet
      - basin
      title: ExpanseKind
      type: string
    Expenses:
      description: The parts of a trip's costs. A trip takes two weeks, which is half of a month.
      properties:
        goods:
          description: The purchases, with any broker's fee.
          type: integer
        fuel:
          description: For the jump, bought where it starts.
          type: integer
        berthing:
          description: At the port where the trip starts.
          type: integer
        life_support:
          description: For the crew, the staterooms and the low berths.
          type: integer
        salaries:
          description: Half of a month's.
          type: integer
        maintenance:
          description: Half of a month's.
          type: integer
        mortgage:
          description: Half of a month's.
          type: integer
      required:
      - goods
      - fuel
      - berthing
      - life_support
      - salaries
      - maintenance
      - mortgage
      title: Expenses
      type: object
    Faction:
      description: A group that wants something that the others do not.
      properties:
        name:
          description: What it calls itself.
          type: string
        kind:
          $ref: '#/components/schemas/FactionKind'
        leader:
          description: The name of whoever heads it.
          type: string
        strength:
          $ref: '#/components/schemas/FactionStrength'
        throw:
          description: The 2D that gave its strength.
          type: integer
        aim:
          description: What everyone knows that it wants. Editorial.
          type: string
        secret:
          description: For the referee. Editorial.
          type: string
      required:
      - name
      - kind
      - leader
      - strength
      - throw
      - aim
      - secret
      title: Faction
      type: object
    FactionKind:
      description: What holds a faction together.
      enum:
      - labour
      - merchants
      - reformers
      - traditionalists
      - sect
      - criminals
      - veterans
      - separatists
      - scholars
      - offworlders
      - isolationists
      - dynasty
      - rebels
      - unifiers
      - household
      - crew
      - leavers
      - newcomers
      title: FactionKind
      type: string
    FactionStrength:
      description: A faction's following. An overwhelming one is stronger than the government.
      enum:
      - obscure
      - fringe
      - minor
      - notable
      - significant
      - overwhelming
      title: FactionStrength
      type: string
    Fares:
      description: 'What one traveller pays for each kind of passage, in credits: a ticket for each jump.'
      properties:
        high:
          description: For a stateroom with a steward.
          type: integer
        middle:
          description: For a stateroom.
          type: integer
        low:
          description: For a low berth, in cold sleep.
          type: integer
        basic:
          anyOf:
          - type: integer
          - type: 'null'
          description: For a share of a stateroom. Null where the trade rules have no basic passage.
      required:
      - high
      - middle
      - low
      - basic
      title: Fares
      type: object
    Fate:
      description: Why a world is empty.
      enum:
      - slump
      - exhaustion
      - plague
      - disaster
      - evacuation
      - dwindling
      - mystery
      - war
      title: Fate
      type: string
    FileWarning:
      description: Something in an imported file that was not taken as it stood.
      properties:
        line:
          anyOf:
          - type: integer
          - type: 'null'
          description: Counted from 1; in JSON, worlds are counted. Null when it concerns the whole file.
        code:
          description: '`unreadable_row`, `unreadable_field`, `duplicate_hex`, `trade_codes`, `several_sectors`,
            `unknown_columns`, `unplaced_words`, `ambiguous_columns`, `ambiguous_bases`, `sheets`, `metadata`,
            `other_seed`, `campaign`, `export`, `too_large_to_pack` or `more_warnings`. The list may grow.'
          type: string
        detail:
          description: The cause. Editorial.
          type: string
      required:
      - line
      - code
      - detail
      title: FileWarning
      type: object
    Flares:
      description: 'How often a star flares: never, a few times a year, or every few days.'
      enum:
      - none
      - rare
      - frequent
      title: Flares
      type: string
    Globe:
      description: How a world looks from orbit. All of it is editorial.
      properties:
        world:
          $ref: '#/components/schemas/Place'
        ground:
          description: The colour of its bare ground, like `rust-red`. Editorial.
          type: string
        foliage:
          anyOf:
          - type: string
          - type: 'null'
          description: The colour of its plants. Null where none cover the land. Editorial.
        sea:
          description: The colour of its seas, if it has any. Editorial.
          type: string
        sky:
          anyOf:
          - type: string
          - type: 'null'
          description: The colour of its air. Null in atmospheres 0 and 1. Editorial.
        lights:
          description: Whether its settlements shine on the night side. Editorial.
          type: boolean
      required:
      - world
      - ground
      - foliage
      - sea
      - sky
      - lights
      title: Globe
      type: object
    GlobeAnswer:
      description: A world from orbit.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        globe:
          $ref: '#/components/schemas/Globe'
      required:
      - universe
      - globe
      title: GlobeAnswer
      type: object
    GoodRow:
      description: A trade good.
      properties:
        code:
          description: As in a market.
          type: string
        name:
          description: Like `Textiles`.
          type: string
        base_price:
          description: Of one unit.
          type: integer
        purchase_dms:
          description: By trade code, like `Ag-7 Na-5`. Book 2 adds them up, and later rules take the
            largest.
          type: string
        resale_dms:
          description: By trade code, or `Amber` or `Red` for a zone.
          type: string
        dice:
          description: How many are thrown for its quantity.
          type: integer
        times:
          description: What their total is multiplied by.
          type: integer
        unit:
          description: '`ton` or `item`.'
          type: string
        illegal:
          description: Whether it is the black market's.
          type: boolean
      required:
      - code
      - name
      - base_price
      - purchase_dms
      - resale_dms
      - dice
      - times
      - unit
      - illegal
      title: GoodRow
      type: object
    Government:
      description: Who rules.
      properties:
        code:
          description: 'The eHex digit: 0-9, then A for 10 and so on, with no I and no O.'
          type: string
        value:
          description: The digit as a number.
          type: integer
        label:
          description: What it means, in a few words. Editorial.
          type: string
        held_by:
          anyOf:
          - $ref: '#/components/schemas/Place'
          - type: 'null'
          description: The world that holds a captive government (6). Null otherwise, and under military
            rule.
        territories:
          description: The states of a world in disunion (7). Empty otherwise.
          items:
            $ref: '#/components/schemas/Territory'
          type: array
      required:
      - code
      - value
      - label
      - held_by
      - territories
      title: Government
      type: object
    Health:
      description: The service is up.
      properties:
        status:
          description: Always `ok`.
          type: string
        release:
          description: The release number of the service.
          type: string
      required:
      - status
      - release
      title: Health
      type: object
    HexRun:
      description: Hexes one below another.
      properties:
        x:
          description: Their column, as a world's `x`.
          type: integer
        y:
          description: Of the top one.
          type: integer
        height:
          description: How many there are.
          type: integer
      required:
      - x
      - y
      - height
      title: HexRun
      type: object
    History:
      description: What became of an empty world's people.
      properties:
        fate:
          $ref: '#/components/schemas/Fate'
        years_ago:
          description: How long it has been empty when a campaign begins.
          type: integer
        description:
          description: What the charts say. Editorial.
          type: string
        traces:
          description: What a search turns up. Editorial.
          items:
            type: string
          type: array
        secret:
          description: For the referee. Editorial.
          type: string
      required:
      - fate
      - years_ago
      - description
      - traces
      - secret
      title: History
      type: object
    Hits:
      description: The wounds that an animal can take.
      properties:
        unconscious:
          description: So many put it down.
          type: integer
        further:
          description: So many more kill it.
          type: integer
      required:
      - unconscious
      - further
      title: Hits
      type: object
    Hydrographics:
      description: Tenths of the surface under liquid or ice.
      properties:
        code:
          description: 'The eHex digit: 0-9, then A for 10 and so on, with no I and no O.'
          type: string
        value:
          description: The digit as a number.
          type: integer
        label:
          description: What it means, in a few words. Editorial.
          type: string
        percent:
          description: Of the surface.
          type: integer
      required:
      - code
      - value
      - label
      - percent
      title: Hydrographics
      type: object
    ImportAnswer:
      description: A user's own sector, with climate, descriptions and routes.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        sector:
          $ref: '#/components/schemas/Sector'
          description: With the `subsector` option, it holds only that subsector's worlds and routes.
        subsector:
          anyOf:
          - $ref: '#/components/schemas/Subsector'
          - type: 'null'
          description: The subsector that was asked for, if any.
        warnings:
          description: Whatever in the file was not taken as it stood.
          items:
            $ref: '#/components/schemas/FileWarning'
          type: array
        token:
          anyOf:
          - type: string
          - type: 'null'
          description: That of the campaign which has this file as its atlas. Null if it would be too
            long.
      required:
      - universe
      - sector
      - subsector
      - warnings
      - token
      title: ImportAnswer
      type: object
    ImportFiles:
      description: A sector file, and the metadata that goes with it.
      properties:
        file:
          description: Its worlds, in any format that an import reads.
          type: string
        metadata:
          anyOf:
          - type: string
          - type: 'null'
          description: TravellerMap's XML.
      required:
      - file
      title: ImportFiles
      type: object
    Industry:
      description: One of the ways in which a world earns its living.
      properties:
        kind:
          $ref: '#/components/schemas/IndustryKind'
        good_code:
          anyOf:
          - type: string
          - type: 'null'
          description: The code of the trade good that its product sells as, if there is one.
        works:
          description: Where the work is done, like `tin mines`. Editorial.
          type: string
        product:
          description: Like `tin`. Editorial.
          type: string
      required:
      - kind
      - good_code
      - works
      - product
      title: Industry
      type: object
    IndustryKind:
      description: A branch of industry.
      enum:
      - farming
      - fishing
      - forestry
      - mining
      - chemicals
      - crafts
      - manufacturing
      - salvage
      title: IndustryKind
      type: string
    Instinct:
      description: 'When an animal attacks or flees: on a throw, or else on a condition.'
      properties:
        throw:
          anyOf:
          - type: integer
          - type: 'null'
          description: It does so on 2D of this number or more.
        condition:
          anyOf:
          - type: string
          - type: 'null'
          description: '`whenever able`, `with surprise`, `when surprised` or `if more numerous`.'
      required:
      - throw
      - condition
      title: Instinct
      type: object
    Job:
      description: Something for the travellers to do.
      properties:
        kind:
          $ref: '#/components/schemas/JobKind'
        name:
          anyOf:
          - type: string
          - type: 'null'
          description: The patron's. Null for a discovery, which has no patron.
        pay:
          description: In credits, for the whole party. For a discovery, what it may be worth.
          type: integer
        refers_to:
          description: 'The addresses of the worlds that it concerns: the one that it leads to, or else
            this one.'
          items:
            type: string
          type: array
        calling:
          description: What the patron is, or how a discovery comes to notice. Editorial.
          type: string
        job:
          description: What the travellers are told. Editorial.
          type: string
        truth:
          description: What is really going on, for the referee. Editorial.
          type: string
        profile:
          anyOf:
          - $ref: '#/components/schemas/Profile'
          - type: 'null'
          description: The patron's. Null for a discovery. Editorial, since it follows their calling.
      required:
      - kind
      - name
      - pay
      - refers_to
      - calling
      - job
      - truth
      - profile
      title: Job
      type: object
    JobKind:
      description: 'What a job concerns. The first five lead to another world, and the next two to another
        body

        of the system. Only an empty world has discoveries.'
      enum:
      - courier
      - passage
      - cargo
      - smuggling
      - search
      - outpost
      - salvage
      - intrigue
      - commission
      - labour
      - expedition
      - hunt
      - errand
      - discovery
      title: JobKind
      type: string
    Journey:
      description: The way between two worlds with the fewest jumps, and then the fewest parsecs.
      properties:
        jumps:
          description: How many it takes.
          type: integer
        parsecs:
          description: The length of all its jumps together.
          type: integer
        stops:
          description: Both ends included. The choice among equally short journeys is editorial.
          items:
            $ref: '#/components/schemas/Stop'
          type: array
        distance:
          description: The straight line between the two ends, in parsecs.
          type: integer
        days:
          description: A week for each jump, and a week in each port on the way.
          type: integer
        fares:
          $ref: '#/components/schemas/Fares'
      required:
      - jumps
      - parsecs
      - stops
      - distance
      - days
      - fares
      title: Journey
      type: object
    JourneyAnswer:
      description: A journey.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        journey:
          $ref: '#/components/schemas/Journey'
      required:
      - universe
      - journey
      title: JourneyAnswer
      type: object
    Landmark:
      description: A starport or a ruin.
      properties:
        name:
          description: A value for `site`.
          type: string
        cell:
          anyOf:
          - type: integer
          - type: 'null'
          description: Null in an asteroid complex, which has no cells.
      required:
      - name
      - cell
      title: Landmark
      type: object
    Law:
      description: How closely the law controls weapons and people.
      properties:
        code:
          description: 'The eHex digit: 0-9, then A for 10 and so on, with no I and no O.'
          type: string
        value:
          description: The digit as a number.
          type: integer
        label:
          description: What it means, in a few words. Editorial.
          type: string
        avoid_arrest:
          description: On meeting an enforcer, throw this or more on 2D to avoid arrest. `cepheus` and
            `mongoose2` have no such rule.
          type: integer
        prohibited:
          description: All that is banned at this level. Editorial.
          items:
            type: string
          type: array
      required:
      - code
      - value
      - label
      - avoid_arrest
      - prohibited
      title: Law
      type: object
    LeastTechRow:
      description: 'The tech level that people need on a world that meets every criterion. The step `tech`
        says

        what follows from it.'
      properties:
        tech:
          description: The tech level, as a number.
          type: integer
        criteria:
          description: What the world must meet.
          items:
            $ref: '#/components/schemas/Criterion'
          type: array
      required:
      - tech
      - criteria
      title: LeastTechRow
      type: object
    Leg:
      description: 'What one trip earns on average: for the party''s ship, or with room and credit for
        all.'
      properties:
        freight:
          description: The credits earned by carrying it, and for a ship the mail too.
          type: integer
        passengers:
          description: The credits earned by carrying them.
          type: integer
        speculation:
          description: From buying a lawful lot whenever its price is below its average resale price.
          type: integer
        expected:
          description: The three together, before costs.
          type: integer
        goods:
          description: Up to three goods to watch for, the best margin first.
          items:
            $ref: '#/components/schemas/Prospect'
          type: array
        costs:
          anyOf:
          - type: integer
          - type: 'null'
          description: The ship's running costs. Null without `ship`.
        profit:
          anyOf:
          - type: integer
          - type: 'null'
          description: '`expected` less `costs`. Null without `ship`.'
      required:
      - freight
      - passengers
      - speculation
      - expected
      - goods
      - costs
      - profit
      title: Leg
      type: object
    LegalStop:
      description: The law takes an interest.
      properties:
        law:
          description: The law level here. Under the rulesets that have a throw to avoid arrest, it is
            the number to reach on 2D.
          type: integer
        reaction:
          $ref: '#/components/schemas/Reaction'
        description:
          description: Editorial.
          type: string
        routine:
          description: Whether it is an everyday check, of which nothing comes. Editorial.
          type: boolean
      required:
      - law
      - reaction
      - description
      - routine
      title: LegalStop
      type: object
    Load:
      description: What a ship takes to one destination, and the trip's accounts.
      properties:
        purchases:
          description: By code. The black market's are bought only by `buy`.
          items:
            $ref: '#/components/schemas/Purchase'
          type: array
        freight:
          description: The tons of each lot that is taken, the largest first.
          items:
            type: integer
          type: array
        mail:
          description: Containers of 5 tons.
          type: integer
        passengers:
          $ref: '#/components/schemas/Berthed'
        tons:
          description: Of the purchases, the freight and the mail. The ship's `cargo` is aboard besides.
          type: integer
        income:
          description: The sum of `earnings`.
          type: integer
        costs:
          description: The sum of `expenses`.
          type: integer
        profit:
          description: '`income` less `costs`. A loss is negative.'
          type: integer
        earnings:
          $ref: '#/components/schemas/Earnings'
        expenses:
          $ref: '#/components/schemas/Expenses'
      required:
      - purchases
      - freight
      - mail
      - passengers
      - tons
      - income
      - costs
      - profit
      - earnings
      - expenses
      title: Load
      type: object
    Main:
      description: A chain of two or more worlds, each one parsec from another.
      properties:
        hub:
          $ref: '#/components/schemas/Place'
          description: Its most populous world. Among equals, the one with the best starport.
        size:
          description: How many worlds it has in the region.
          type: integer
        continues:
          description: Whether it runs on past the region's edge.
          type: boolean
        worlds:
          description: Those in the region, in hex order.
          items:
            $ref: '#/components/schemas/Place'
          type: array
      required:
      - hub
      - size
      - continues
      - worlds
      title: Main
      type: object
    MapArea:
      description: A rectangle of hexes.
      properties:
        x:
          description: Of its first hex, at the top left.
          type: integer
        y:
          description: Of that hex too.
          type: integer
        width:
          description: Less than was asked for, where the plane ends.
          type: integer
        height:
          description: Less than was asked for, where the plane ends.
          type: integer
        sectors:
          description: Those with a hex here, by x and then y. Around an atlas with nothing beyond it,
            none.
          items:
            $ref: '#/components/schemas/AreaRegion'
          type: array
        subsectors:
          description: Likewise.
          items:
            $ref: '#/components/schemas/AreaRegion'
          type: array
        starports:
          description: 'A string for each row, with a character for each hex: its world''s starport, `?`
            for an unsurveyed world, or `.` for none.'
          items:
            type: string
          type: array
        polities:
          description: Those with a hex here or just outside, and in full detail those with a world here,
            by code. Two that share no sector may have one code.
          items:
            $ref: '#/components/schemas/AreaPolity'
          type: array
        worlds:
          description: By x and then y.
          items:
            $ref: '#/components/schemas/AreaWorld'
          type: array
        unsurveyed:
          description: An atlas's worlds whose UWP has unknown digits.
          items:
            $ref: '#/components/schemas/AreaWorld'
          type: array
        routes:
          description: Every route with an end here, once.
          items:
            $ref: '#/components/schemas/AreaRoute'
          type: array
        links:
          description: The routes that an atlas's files draw, with an end here.
          items:
            $ref: '#/components/schemas/AreaLink'
          type: array
      required:
      - x
      - y
      - width
      - height
      - sectors
      - subsectors
      - starports
      - polities
      - worlds
      - unsurveyed
      - routes
      - links
      title: MapArea
      type: object
    Market:
      description: One world's market in one week.
      properties:
        world:
          $ref: '#/components/schemas/Place'
          description: The world at which `offer` is bought and `resale` is paid.
        rules:
          description: 'The trade rules in force: `book2`, `cepheus` or `mongoose2`.'
          $ref: '#/components/schemas/TradeRules'
        classes:
          description: The world's trade codes by the trade rules, which may differ from its ruleset's.
          items:
            type: string
          type: array
        week:
          $ref: '#/components/schemas/Week'
        offer:
          anyOf:
          - $ref: '#/components/schemas/Offer'
          - type: 'null'
          description: The lawful lot at the lowest percentage of its base price. Null at population 0.
        resale:
          description: Every good of the table, by code. Empty at population 0.
          items:
            $ref: '#/components/schemas/Resale'
          type: array
        destinations:
          description: Every world within the jump, nearest first.
          items:
            $ref: '#/components/schemas/Destination'
          type: array
        rates:
          $ref: '#/components/schemas/Rates'
        offers:
          description: Every lot for sale, by code, with the black market's. Book 2 has one.
          items:
            $ref: '#/components/schemas/Offer'
          type: array
        ship:
          anyOf:
          - $ref: '#/components/schemas/Ship'
          - type: 'null'
          description: The party's ship, with this request's `jump`, `skill` and `steward`.
        sales:
          description: What each lot of the ship's `cargo` would fetch here. Empty at population 0.
          items:
            $ref: '#/components/schemas/Sale'
          type: array
      required:
      - world
      - rules
      - classes
      - week
      - offer
      - resale
      - destinations
      - rates
      - offers
      - ship
      - sales
      title: Market
      type: object
    MarketAnswer:
      description: A world's market.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        market:
          $ref: '#/components/schemas/Market'
      required:
      - universe
      - market
      title: MarketAnswer
      type: object
    ModifierRow:
      description: A DM on a throw.
      properties:
        throw:
          description: A throw of the procedure, like `tech`, or `severity`.
          type: string
        characteristic:
          description: What it depends on, like `starport`.
          type: string
        codes:
          description: The digits of that characteristic at which it applies.
          items:
            type: string
          type: array
        dm:
          description: What is added to the throw.
          type: integer
        only_with:
          description: What else the world must meet for it to apply.
          items:
            $ref: '#/components/schemas/Criterion'
          type: array
      required:
      - throw
      - characteristic
      - codes
      - dm
      - only_with
      title: ModifierRow
      type: object
    Moon:
      description: A natural satellite. Nobody lives on one, unless it is the main world.
      properties:
        name:
          description: Its own, or one that follows its planet's.
          type: string
        diameter_km:
          description: In kilometres.
          type: integer
        orbit_km:
          description: Its distance from the centre of its planet.
          type: integer
      required:
      - name
      - diameter_km
      - orbit_km
      title: Moon
      type: object
    Movement:
      description: How an animal gets about. A triphibian walks, swims and flies.
      enum:
      - walker
      - swimmer
      - amphibian
      - flyer
      - triphibian
      title: Movement
      type: string
    NamedAtlas:
      description: An atlas that this server's host has given it.
      properties:
        name:
          description: The value for `atlas`.
          type: string
        sectors:
          description: All that it holds.
          items:
            $ref: '#/components/schemas/AtlasSector'
          type: array
      required:
      - name
      - sectors
      title: NamedAtlas
      type: object
    Neighbour:
      description: A world near another.
      properties:
        distance:
          description: In parsecs.
          type: integer
        world:
          $ref: '#/components/schemas/World'
      required:
      - distance
      - world
      title: Neighbour
      type: object
    NeighboursAnswer:
      description: The worlds around one, nearest first.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        total:
          description: How many pass the filters, whatever the `limit`.
          type: integer
        neighbours:
          description: Those that pass the filters.
          items:
            $ref: '#/components/schemas/Neighbour'
          type: array
      required:
      - universe
      - total
      - neighbours
      title: NeighboursAnswer
      type: object
    Noble:
      description: Whoever holds the highest of the noble ranks that an atlas gives to a world.
      properties:
        name:
          description: Without the title.
          type: string
        title:
          description: Like `Duchess`.
          type: string
        ranks:
          description: All of the world's, from the highest, like `duke` and `knight`.
          items:
            type: string
          type: array
        description:
          description: The ranks, and what the noble is like. Editorial.
          type: string
      required:
      - name
      - title
      - ranks
      - description
      title: Noble
      type: object
    OccurrenceRow:
      description: A hex holds a world when 1D plus the DM meets the target.
      properties:
        density:
          $ref: '#/components/schemas/Density'
        dm:
          description: What the density adds to the throw.
          type: integer
        target:
          description: On 1D.
          type: integer
      required:
      - density
      - dm
      - target
      title: OccurrenceRow
      type: object
    Offer:
      description: A lot of goods that a world has for sale in a week.
      properties:
        code:
          description: The good's row in the table, from `11` to `66`. Cepheus's common goods are `01`
            to `06`.
          type: string
        good:
          description: Its name, like `Textiles`.
          type: string
        base_price:
          description: Of one unit.
          type: integer
        unit:
          description: '`ton` or `item`.'
          type: string
        dice:
          description: 'The dice thrown for the price: three under `mongoose2`, and otherwise two.'
          items:
            type: integer
          type: array
        dm:
          description: All that is added to the dice, with `skill` and `broker` where they count.
          type: integer
        percent:
          description: The price as a percentage of the base price.
          type: integer
        price:
          description: Of one unit.
          type: integer
        quantity:
          description: How many units the lot has.
          type: integer
        total:
          description: The price of the whole lot.
          type: integer
        part_price:
          description: 'The price of one unit to a buyer of part of the lot: 1% more under `book2`.'
          type: integer
        code_dice:
          description: The two dice that chose the good, before Book 2's DM on the first. The later rules
            have two for each time that it was thrown, and none for the world's usual stock.
          items:
            type: integer
          type: array
        quantity_dice:
          description: The dice that gave the quantity, or each of the quantities that it adds up.
          items:
            type: integer
          type: array
        quantity_dm:
          description: The population's DM on each quantity's dice, under `mongoose2`.
          type: integer
        broker_fee:
          description: What a broker adds to the price of one unit. Under `book2` there is none.
          type: integer
        illegal:
          description: Whether it is the black market's.
          type: boolean
      required:
      - code
      - good
      - base_price
      - unit
      - dice
      - dm
      - percent
      - price
      - quantity
      - total
      - part_price
      - code_dice
      - quantity_dice
      - quantity_dm
      - broker_fee
      - illegal
      title: Offer
      type: object
    OrbitZone:
      description: 'Where an orbit lies: too near its star for water, in the habitable zone, or beyond
        it.'
      enum:
      - inner
      - habitable
      - outer
      title: OrbitZone
      type: string
    Outpost:
      description: A settlement away from the main world.
      properties:
        name:
          description: What its people call it.
          type: string
        kind:
          $ref: '#/components/schemas/OutpostKind'
        spaceport:
          description: F (good), G (poor), H (a bare pad) or Y (none).
          type: string
        inhabitants:
          description: How many live there.
          type: integer
        description:
          description: Editorial.
          type: string
      required:
      - name
      - kind
      - spaceport
      - inhabitants
      - description
      title: Outpost
      type: object
    OutpostKind:
      description: Why people live away from the main world.
      enum:
      - farm
      - mine
      - colony
      - laboratory
      - garrison
      title: OutpostKind
      type: string
    Output:
      description: How a world's output compares with its own needs, from the least.
      enum:
      - none
      - scant
      - sufficient
      - surplus
      title: Output
      type: string
    PassengerThrow:
      description: The dice behind a number of passengers. A total below 0 is none.
      properties:
        passage:
          description: '`high`, `middle`, `basic` or `low`.'
          type: string
        added:
          description: The faces that are added.
          items:
            type: integer
          type: array
        subtracted:
          description: The faces that are taken away.
          items:
            type: integer
          type: array
        dm:
          description: Added to them. Under `book2` it is from the destination's population.
          type: integer
        times:
          description: What the total is multiplied by.
          type: integer
      required:
      - passage
      - added
      - subtracted
      - dm
      - times
      title: PassengerThrow
      type: object
    Passengers:
      description: How many travellers want each kind of passage.
      properties:
        high:
          description: Those who want a stateroom with a steward.
          type: integer
        middle:
          description: Those who want a stateroom.
          type: integer
        low:
          description: Those who want a low berth, in cold sleep.
          type: integer
        basic:
          description: Those who would share a stateroom. Only `mongoose2` has any.
          type: integer
      required:
      - high
      - middle
      - low
      - basic
      title: Passengers
      type: object
    Patron:
      description: Someone who offers one of the week's two jobs.
      properties:
        kind:
          $ref: '#/components/schemas/JobKind'
        name:
          anyOf:
          - type: string
          - type: 'null'
          description: The patron's. Null for a discovery, which has no patron.
        pay:
          description: In credits, for the whole party. For a discovery, what it may be worth.
          type: integer
        refers_to:
          description: 'The addresses of the worlds that it concerns: the one that it leads to, or else
            this one.'
          items:
            type: string
          type: array
        calling:
          description: What the patron is, or how a discovery comes to notice. Editorial.
          type: string
        job:
          description: What the travellers are told. Editorial.
          type: string
        truth:
          description: What is really going on, for the referee. Editorial.
          type: string
        profile:
          anyOf:
          - $ref: '#/components/schemas/Profile'
          - type: 'null'
          description: The patron's. Null for a discovery. Editorial, since it follows their calling.
        reaction:
          $ref: '#/components/schemas/Reaction'
      required:
      - kind
      - name
      - pay
      - refers_to
      - calling
      - job
      - truth
      - profile
      - reaction
      title: Patron
      type: object
    Persons:
      description: People met by chance.
      properties:
        code:
          description: The two dice that chose them, from `11` to `56`.
          type: string
        group:
          description: Like `labourers`.
          type: string
        number:
          description: How many are met.
          type: integer
        arms:
          anyOf:
          - type: string
          - type: 'null'
          description: Like `revolvers`. Null if they have none.
        reaction:
          $ref: '#/components/schemas/Reaction'
        description:
          description: What they are doing. Editorial.
          type: string
        profile:
          $ref: '#/components/schemas/Profile'
      required:
      - code
      - group
      - number
      - arms
      - reaction
      - description
      - profile
      title: Persons
      type: object
    Place:
      description: A world or a subsector, by address and name.
      properties:
        address:
          description: In full, like `0304@0,0` or `A@0,0`.
          type: string
        name:
          description: As thrown, or as an edit or an atlas gives it.
          type: string
      required:
      - address
      - name
      title: Place
      type: object
    Plant:
      description: A plant worth a traveller's notice.
      properties:
        name:
          description: What settlers or surveyors call it.
          type: string
        terrain:
          $ref: '#/components/schemas/Terrain'
          description: Where it grows.
        description:
          description: Editorial.
          type: string
      required:
      - name
      - terrain
      - description
      title: Plant
      type: object
    Polity:
      description: An interstellar state.
      properties:
        code:
          description: As sector files write it. A thrown one has two letters, and is unique in each sector
            that the polity touches.
          type: string
        name:
          description: The code again, where an atlas or an edit gives a code and no name.
          type: string
        kind:
          anyOf:
          - $ref: '#/components/schemas/PolityKind'
          - type: 'null'
          description: Null unless the polity was thrown.
        capital:
          anyOf:
          - $ref: '#/components/schemas/Place'
          - type: 'null'
          description: Null unless the polity was thrown. It may lie in another sector.
        colour:
          description: The colour of its border, like `#c0392b`. Editorial.
          type: string
        relations:
          description: With all its neighbours, in this region or not. Empty unless the polity was thrown.
          items:
            $ref: '#/components/schemas/Relation'
          type: array
      required:
      - code
      - name
      - kind
      - capital
      - colour
      - relations
      title: Polity
      type: object
    PolityKind:
      description: How a polity is held together. It follows from its capital's government.
      enum:
      - empire
      - republic
      - federation
      - league
      - corporate
      - technocracy
      - bureaucracy
      - dictatorship
      - theocracy
      title: PolityKind
      type: string
    Population:
      description: The number of inhabitants, as a power of ten.
      properties:
        code:
          description: 'The eHex digit: 0-9, then A for 10 and so on, with no I and no O.'
          type: string
        value:
          description: The digit as a number.
          type: integer
        label:
          description: What it means, in a few words. Editorial.
          type: string
        inhabitants:
          anyOf:
          - type: integer
          - type: 'null'
          description: The T5 multiplier times ten to the value; 0 at population 0, and null above F.
        concentration:
          anyOf:
          - type: integer
          - type: 'null'
          description: From 1, evenly spread, to 6, a single city. Null at population 0.
      required:
      - code
      - value
      - label
      - inhabitants
      - concentration
      title: Population
      type: object
    PriceRow:
      description: A result of the throw for a price. The first and the last row stand for all beyond
        them.
      properties:
        result:
          description: With the DMs.
          type: integer
        purchase:
          description: In percent of the base price.
          type: integer
        resale:
          description: In percent of the base price.
          type: integer
      required:
      - result
      - purchase
      - resale
      title: PriceRow
      type: object
    Problem:
      description: An error, as in RFC 9457.
      properties:
        type:
          description: 'A URI for the kind of problem: `urn:spacelanes:problem:` and the code.'
          type: string
        title:
          description: Editorial.
          type: string
        status:
          description: The HTTP status.
          type: integer
        code:
          $ref: '#/components/schemas/Code'
        detail:
          description: What went wrong, and what to do instead. Editorial.
          type: string
        parameter:
          anyOf:
          - type: string
          - type: 'null'
          description: With `invalid_parameter`, the one at fault.
        nearest:
          anyOf:
          - items:
              $ref: '#/components/schemas/Place'
            type: array
          - type: 'null'
          description: With `empty_hex`, the nearest worlds. With `unknown_name`, those with the nearest
            names. With `ambiguous_name`, the places that have it.
        warnings:
          anyOf:
          - items:
              $ref: '#/components/schemas/FileWarning'
            type: array
          - type: 'null'
          description: With `unreadable_file`, the rows that could not be read.
      required:
      - type
      - title
      - status
      - code
      - detail
      title: Problem
      type: object
    Profile:
      description: Enough to run someone in a fight or a negotiation, in the edition's terms.
      properties:
        upp:
          description: Strength, dexterity, endurance, intelligence, education and social standing, a
            digit each.
          type: string
        age:
          description: In years.
          type: integer
        skills:
          description: Like `Pilot-2`, the chief one first.
          items:
            type: string
          type: array
        weapon:
          anyOf:
          - type: string
          - type: 'null'
          description: Like `revolver`. Null if they carry none.
        armour:
          anyOf:
          - type: string
          - type: 'null'
          description: Like `jack`. Null if they wear none.
        text:
          description: All of it on one line. Editorial.
          type: string
      required:
      - upp
      - age
      - skills
      - weapon
      - armour
      - text
      title: Profile
      type: object
    Prospect:
      description: A good that is worth carrying from one world to another.
      properties:
        code:
          description: The good's row in the table.
          type: string
        good:
          description: Its name.
          type: string
        purchase_dm:
          description: Where it is bought.
          type: integer
        resale_dm:
          description: Where it is sold.
          type: integer
        margin_percent:
          description: The average resale price less the average purchase price, in percent of the base
            price.
          type: integer
      required:
      - code
      - good
      - purchase_dm
      - resale_dm
      - margin_percent
      title: Prospect
      type: object
    Purchase:
      description: Goods to buy for resale.
      properties:
        cargo:
          $ref: '#/components/schemas/Cargo'
        expected:
          description: The average that all of it fetches at the destination, after any broker's fee.
          type: integer
      required:
      - cargo
      - expected
      title: Purchase
      type: object
    Radiation:
      description: What a star's light means for a traveller.
      properties:
        flares:
          $ref: '#/components/schemas/Flares'
        ultraviolet:
          $ref: '#/components/schemas/Ultraviolet'
        daylight:
          description: The colour of its light, like `amber`. Editorial.
          type: string
        advice:
          description: What to do about it, in a sentence or two. Editorial.
          type: string
      required:
      - flares
      - ultraviolet
      - daylight
      - advice
      title: Radiation
      type: object
    Rates:
      description: The fixed prices. Fares are for one parsec, and only `mongoose2` charges more for more.
      properties:
        freight:
          description: Earned for a ton.
          type: integer
        high_passage:
          description: Earned for one traveller, each jump.
          type: integer
        middle_passage:
          description: Earned for one traveller, each jump.
          type: integer
        low_passage:
          description: Earned for one traveller, each jump.
          type: integer
        mail:
          description: Earned for a container of 5 tons.
          type: integer
        refined_fuel:
          description: For a ton.
          type: integer
        unrefined_fuel:
          description: For a ton.
          type: integer
        berthing:
          description: For six days. Under `mongoose2` it is this port's own fee.
          type: integer
        stateroom:
          description: Life support for a stateroom, each trip.
          type: integer
        low_berth:
          description: Life support for a low berth, each trip.
          type: integer
      required:
      - freight
      - high_passage
      - middle_passage
      - low_passage
      - mail
      - refined_fuel
      - unrefined_fuel
      - berthing
      - stateroom
      - low_berth
      title: Rates
      type: object
    Reaction:
      description: The throw for how a meeting begins.
      properties:
        throw:
          description: 2D, less 1 at population 9 or more.
          type: integer
        attitude:
          $ref: '#/components/schemas/Attitude'
      required:
      - throw
      - attitude
      title: Reaction
      type: object
    Relation:
      description: A neighbouring polity, and the stance towards it.
      properties:
        code:
          description: The neighbour's.
          type: string
        name:
          description: The neighbour's.
          type: string
        capital:
          $ref: '#/components/schemas/Place'
        stance:
          $ref: '#/components/schemas/Stance'
      required:
      - code
      - name
      - capital
      - stance
      title: Relation
      type: object
    Resale:
      description: What a world's buyers pay for one good in a week.
      properties:
        code:
          description: The good's row in the table, from `11` to `66`. Cepheus's common goods are `01`
            to `06`.
          type: string
        good:
          description: Its name, like `Textiles`.
          type: string
        base_price:
          description: Of one unit.
          type: integer
        unit:
          description: '`ton` or `item`.'
          type: string
        dice:
          description: 'The dice thrown for the price: three under `mongoose2`, and otherwise two.'
          items:
            type: integer
          type: array
        dm:
          description: All that is added to the dice, with `skill` and `broker` where they count.
          type: integer
        percent:
          description: The price as a percentage of the base price.
          type: integer
        price:
          description: Of one unit.
          type: integer
        broker_fee:
          description: What the broker takes out of the price of one unit.
          type: integer
        illegal:
          description: Whether it is the black market's.
          type: boolean
      required:
      - code
      - good
      - base_price
      - unit
      - dice
      - dm
      - percent
      - price
      - broker_fee
      - illegal
      title: Resale
      type: object
    Route:
      description: A spacelane, on which travellers can book passage both ways.
      properties:
        start:
          $ref: '#/components/schemas/Place'
          description: The end with the lower x, then y.
        end:
          $ref: '#/components/schemas/Place'
        jump:
          description: Its length in parsecs, 1 to 4. A lane that an edit adds may have up to 6.
          type: integer
        charted:
          description: False when shorter routes join the same ends in at most one parsec more.
          type: boolean
      required:
      - start
      - end
      - jump
      - charted
      title: Route
      type: object
    RouteRow:
      description: The chance of a route between two classes of starport.
      properties:
        starports:
          description: Like `A-C`.
          type: string
        targets:
          description: The target on 1D at jump 1, 2 and so on. There is no route beyond the last.
          items:
            type: integer
          type: array
      required:
      - starports
      - targets
      title: RouteRow
      type: object
    RoutesAnswer:
      description: Routes, by start and then end.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        routes:
          description: Each once.
          items:
            $ref: '#/components/schemas/Route'
          type: array
      required:
      - universe
      - routes
      title: RoutesAnswer
      type: object
    Ruler:
      description: Whoever heads a government or, where there is none, is heeded most.
      properties:
        name:
          description: Without the title.
          type: string
        title:
          description: Like `Regent`.
          type: string
        form:
          description: The form that the government digit takes here, like `regency`.
          type: string
        description:
          description: How the world is run, and what the ruler is like. Editorial.
          type: string
        secret:
          description: For the referee. Editorial.
          type: string
      required:
      - name
      - title
      - form
      - description
      - secret
      title: Ruler
      type: object
    RulesAnswer:
      description: A ruleset.
      properties:
        rules:
          $ref: '#/components/schemas/Tables'
      required:
      - rules
      title: RulesAnswer
      type: object
    Rumour:
      description: Something overheard.
      properties:
        kind:
          $ref: '#/components/schemas/RumourKind'
        'true':
          description: For the referee.
          type: boolean
        refers_to:
          description: The addresses of the worlds that it concerns.
          items:
            type: string
          type: array
        source:
          description: Whom it comes from. Editorial.
          type: string
        text:
          description: What is said. Editorial.
          type: string
        truth:
          description: How things really stand, for the referee. Editorial.
          type: string
      required:
      - kind
      - 'true'
      - refers_to
      - source
      - text
      - truth
      title: Rumour
      type: object
    RumourKind:
      description: What a rumour is about. The first five concern a neighbour.
      enum:
      - glut
      - shortage
      - law
      - fuel
      - base
      - outpost
      - faction
      - scandal
      title: RumourKind
      type: string
    Run:
      description: A round trip between two worlds.
      properties:
        start:
          $ref: '#/components/schemas/Place'
          description: The end that comes first in hex order.
        end:
          $ref: '#/components/schemas/Place'
        distance:
          description: In parsecs.
          type: integer
        expected:
          description: The average earnings there and back.
          type: integer
        there:
          $ref: '#/components/schemas/Leg'
        back:
          $ref: '#/components/schemas/Leg'
        profit:
          anyOf:
          - type: integer
          - type: 'null'
          description: The ship's average profit there and back, by which runs are ranked. Null without
            `ship`.
      required:
      - start
      - end
      - distance
      - expected
      - there
      - back
      - profit
      title: Run
      type: object
    Sale:
      description: What a lot of the party's cargo fetches at a market.
      properties:
        cargo:
          $ref: '#/components/schemas/Cargo'
        percent:
          description: The price as a percentage of the base price.
          type: integer
        price:
          description: Of one unit, after any broker's fee.
          type: integer
        total:
          description: Of all of it.
          type: integer
        gain:
          description: '`total` less what was paid. A loss is negative.'
          type: integer
      required:
      - cargo
      - percent
      - price
      - total
      - gain
      title: Sale
      type: object
    Season:
      description: A quarter of the year. Summer is centred on midsummer.
      enum:
      - summer
      - autumn
      - winter
      - spring
      title: Season
      type: string
    Sector:
      description: 32 by 40 hexes.
      properties:
        address:
          description: In full, like `0,0` or `A@0,0`.
          type: string
        name:
          description: As thrown, or as the request or an atlas gives it.
          type: string
        worlds:
          description: In hex order.
          items:
            $ref: '#/components/schemas/World'
          type: array
        routes:
          description: Every route with an end here.
          items:
            $ref: '#/components/schemas/Route'
          type: array
        adjacent:
          $ref: '#/components/schemas/Adjacent'
        unsurveyed:
          description: Only an import or an atlas has any.
          items:
            $ref: '#/components/schemas/UnsurveyedWorld'
          type: array
        links:
          description: The routes that an atlas's files draw, with an end here.
          items:
            $ref: '#/components/schemas/AtlasLink'
          type: array
        polities:
          description: Those with a world or a hex here, by code. Empty without `politics` or given allegiances.
          items:
            $ref: '#/components/schemas/Polity'
          type: array
        borders:
          description: Those of its polities.
          items:
            $ref: '#/components/schemas/Border'
          type: array
        subsectors:
          description: All sixteen, A to P.
          items:
            $ref: '#/components/schemas/Place'
          type: array
      required:
      - address
      - name
      - worlds
      - routes
      - adjacent
      - unsurveyed
      - links
      - polities
      - borders
      - subsectors
      title: Sector
      type: object
    SectorAnswer:
      description: A sector.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        sector:
          $ref: '#/components/schemas/Sector'
      required:
      - universe
      - sector
      title: SectorAnswer
      type: object
    Settlement:
      description: One of the places where most people live.
      properties:
        name:
          description: A value for `site`.
          type: string
        kind:
          $ref: '#/components/schemas/SettlementKind'
        cell:
          anyOf:
          - type: integer
          - type: 'null'
          description: Null in an asteroid complex, which has no cells.
        inhabitants:
          anyOf:
          - type: integer
          - type: 'null'
          description: Null above population F.
        territory:
          anyOf:
          - type: string
          - type: 'null'
          description: The state that it belongs to, on a world in disunion. A world's only city is shared.
      required:
      - name
      - kind
      - cell
      - inhabitants
      - territory
      title: Settlement
      type: object
    SettlementKind:
      description: A settlement's size, in a word.
      enum:
      - camp
      - village
      - town
      - city
      - metropolis
      - megacity
      title: SettlementKind
      type: string
    Severity:
      description: How bad a weather event is, from the mildest.
      enum:
      - limited
      - minor
      - moderate
      - major
      - extreme
      title: Severity
      type: string
    SeverityRow:
      description: A severity of weather.
      properties:
        severity:
          $ref: '#/components/schemas/Severity'
        throws:
          description: The results of 2D plus DMs that give it.
          items:
            type: integer
          type: array
        skill_dm:
          description: The DM on skill throws while it lasts.
          type: integer
      required:
      - severity
      - throws
      - skill_dm
      title: SeverityRow
      type: object
    Ship:
      description: 'The party''s ship: its type''s figures under the trade rules, and those that `ship`
        gives.'
      properties:
        type:
          description: '`scout`, `free-trader`, `far-trader`, `merchant` or `liner`. The list may grow.'
          type: string
        name:
          anyOf:
          - type: string
          - type: 'null'
          description: The party's own for it.
        tons:
          description: Of the hull.
          type: integer
        jump:
          description: Its longest, in parsecs.
          type: integer
        hold:
          description: In tons.
          type: integer
        staterooms:
          description: Those for passengers.
          type: integer
        low_berths:
          description: Each takes one low passenger.
          type: integer
        crew:
          description: Each has a stateroom besides.
          type: integer
        price:
          description: What it cost new, from which the mortgage and maintenance follow.
          type: integer
        mortgage:
          description: Whether it is being paid off.
          type: boolean
        salaries:
          description: Of the whole crew, for a month.
          type: integer
        armed:
          description: It matters for mail.
          type: boolean
        skill:
          description: The party's best skill in bargaining.
          type: integer
        steward:
          description: The level of Steward skill aboard.
          type: integer
        funds:
          description: What the party can spend on goods. A debt is negative.
          type: integer
        cargo:
          description: The party's own goods, which are aboard already.
          items:
            $ref: '#/components/schemas/Cargo'
          type: array
      required:
      - type
      - name
      - tons
      - jump
      - hold
      - staterooms
      - low_berths
      - crew
      - price
      - mortgage
      - salaries
      - armed
      - skill
      - steward
      - funds
      - cargo
      title: Ship
      type: object
    Shipping:
      description: The ships at one world over a run of days.
      properties:
        world:
          $ref: '#/components/schemas/Place'
        next_date:
          anyOf:
          - type: string
          - type: 'null'
          description: The day after the run. Null at the end of the calendar.
        in_port:
          description: The ships here on the first day, each by its next departure, the soonest first.
          items:
            $ref: '#/components/schemas/Departure'
          type: array
        departures:
          description: In order.
          items:
            $ref: '#/components/schemas/Departure'
          type: array
        arrivals:
          description: In order.
          items:
            $ref: '#/components/schemas/Arrival'
          type: array
        encounters:
          description: One for each day.
          items:
            $ref: '#/components/schemas/SpaceDay'
          type: array
      required:
      - world
      - next_date
      - in_port
      - departures
      - arrivals
      - encounters
      title: Shipping
      type: object
    ShippingAnswer:
      description: A world's shipping.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        shipping:
          $ref: '#/components/schemas/Shipping'
      required:
      - universe
      - shipping
      title: ShippingAnswer
      type: object
    Site:
      description: One place on a world.
      properties:
        name:
          anyOf:
          - type: string
          - type: 'null'
          description: That of the settlement, starport or ruin there. Null in the wilds.
        cell:
          anyOf:
          - $ref: '#/components/schemas/Cell'
          - type: 'null'
          description: Null in an asteroid complex, which has no cells.
        settlement:
          anyOf:
          - $ref: '#/components/schemas/Settlement'
          - type: 'null'
          description: Null outside one.
        starport:
          description: Whether the starport itself was asked for, by name.
          type: boolean
      required:
      - name
      - cell
      - settlement
      - starport
      title: Site
      type: object
    Size:
      description: Diameter in thousands of miles. 0 is an asteroid complex.
      properties:
        code:
          description: 'The eHex digit: 0-9, then A for 10 and so on, with no I and no O.'
          type: string
        value:
          description: The digit as a number.
          type: integer
        label:
          description: What it means, in a few words. Editorial.
          type: string
        diameter_miles:
          description: In miles.
          type: integer
        diameter_km:
          description: In kilometres.
          type: integer
        gravity:
          description: 'In g: size / 8, or by the table of `cepheus` and `mongoose2`.'
          type: number
        item_slots:
          description: 'How many more (or fewer) items a traveller carries here: 7 - size. It is a house
            rule of `classic` and `book77`.'
          type: integer
      required:
      - code
      - value
      - label
      - diameter_miles
      - diameter_km
      - gravity
      - item_slots
      title: Size
      type: object
    Sky:
      description: What is overhead. The last three are those of atmospheres 0 and 1.
      enum:
      - clear
      - hazy
      - cloudy
      - overcast
      - fog
      - dust
      - rain
      - snow
      - storm
      - stars
      - meteors
      - flare
      title: Sky
      type: string
    Society:
      description: The people of a world, or the history of an empty one.
      properties:
        world:
          $ref: '#/components/schemas/Place'
        polity:
          anyOf:
          - $ref: '#/components/schemas/Allegiance'
          - type: 'null'
          description: The interstellar state that it belongs to.
        sophonts:
          anyOf:
          - type: string
          - type: 'null'
          description: The people to which those named belong, if an atlas's remarks say. Editorial.
        ruler:
          anyOf:
          - $ref: '#/components/schemas/Ruler'
          - type: 'null'
          description: Null on an empty world, and on one in disunion.
        noble:
          anyOf:
          - $ref: '#/components/schemas/Noble'
          - type: 'null'
          description: Null unless an atlas gives the world nobility.
        territories:
          description: The states of an inhabited world in disunion. Empty otherwise.
          items:
            $ref: '#/components/schemas/TerritoryStance'
          type: array
        factions:
          description: The strongest first.
          items:
            $ref: '#/components/schemas/Faction'
          type: array
        customs:
          description: What a visitor trips over. Editorial.
          items:
            type: string
          type: array
        industries:
          description: The chief one first. An empty world has none.
          items:
            $ref: '#/components/schemas/Industry'
          type: array
        capacity:
          $ref: '#/components/schemas/Capacity'
        contacts:
          description: One in each role. An empty world has none.
          items:
            $ref: '#/components/schemas/Contact'
          type: array
        history:
          anyOf:
          - $ref: '#/components/schemas/History'
          - type: 'null'
          description: Null unless the world is empty.
      required:
      - world
      - polity
      - sophonts
      - ruler
      - noble
      - territories
      - factions
      - customs
      - industries
      - capacity
      - contacts
      - history
      title: Society
      type: object
    SocietyAnswer:
      description: A world's society.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        society:
          $ref: '#/components/schemas/Society'
      required:
      - universe
      - society
      title: SocietyAnswer
      type: object
    SpaceDay:
      description: One day's throw for an encounter in space.
      properties:
        date:
          description: '`DDD-YYYY`.'
          type: string
        encounter:
          anyOf:
          - $ref: '#/components/schemas/SpaceEncounter'
          - type: 'null'
          description: Null when nothing is met.
      required:
      - date
      - encounter
      title: SpaceDay
      type: object
    SpaceEncounter:
      description: What a ship meets as it enters or leaves a system.
      properties:
        kind:
          description: The entry of the edition's table, like `patrol` or `derelict lifeboat`.
          type: string
        ship:
          anyOf:
          - $ref: '#/components/schemas/Vessel'
          - type: 'null'
          description: Null unless it is a ship with a human captain.
        reaction:
          anyOf:
          - $ref: '#/components/schemas/Reaction'
          - type: 'null'
          description: Null if nobody is there.
        base:
          anyOf:
          - $ref: '#/components/schemas/Place'
          - type: 'null'
          description: Where a pirate comes from, if it has a base in this system or the next.
        description:
          description: What it wants, or what it means for the party. Editorial.
          type: string
      required:
      - kind
      - ship
      - reaction
      - base
      - description
      title: SpaceEncounter
      type: object
    Stance:
      description: How two polities stand to each other. It is the same on both sides.
      enum:
      - war
      - hostile
      - wary
      - neutral
      - trading
      - allied
      title: Stance
      type: string
    Star:
      description: One of a system's suns.
      properties:
        name:
          description: The main world's name and a letter. `A` is the primary.
          type: string
        class:
          description: Like `G2 V`. `D` is a white dwarf, `BD` a brown dwarf, `NS` a neutron star and
            `BH` a black hole.
          type: string
        label:
          description: Like `yellow dwarf`. Editorial.
          type: string
        luminosity:
          description: The Sun's is 1.
          type: number
        mass:
          description: The Sun's is 1.
          type: number
        orbit_au:
          anyOf:
          - type: number
          - type: 'null'
          description: Its distance from the primary. Null for the primary.
        habitable_from_au:
          description: Where its habitable zone begins.
          type: number
        habitable_to_au:
          description: Where its habitable zone ends.
          type: number
        radiation:
          $ref: '#/components/schemas/Radiation'
      required:
      - name
      - class
      - label
      - luminosity
      - mass
      - orbit_au
      - habitable_from_au
      - habitable_to_au
      - radiation
      title: Star
      type: object
    StarSystem:
      description: The stars of a hex, and all that circles them.
      properties:
        world:
          $ref: '#/components/schemas/Place'
        stars:
          description: The primary first.
          items:
            $ref: '#/components/schemas/Star'
          type: array
        bodies:
          description: Star by star, from the innermost orbit outwards.
          items:
            $ref: '#/components/schemas/Body'
          type: array
        trips:
          description: To the jump limit, the nearest gas giant if there is one, and each outpost.
          items:
            $ref: '#/components/schemas/Trip'
          type: array
        notes:
          description: What was assumed where an atlas's stars or counts could not be used. Editorial.
          items:
            type: string
          type: array
      required:
      - world
      - stars
      - bodies
      - trips
      - notes
      title: StarSystem
      type: object
    Starport:
      description: The world's main landing place. No local law applies there.
      properties:
        code:
          description: A (the best) to E, or X for none.
          type: string
        label:
          description: Its quality. Editorial.
          type: string
        fuel:
          description: 'What it sells: `refined`, `unrefined` or `none`. A scout base has refined fuel
            for scouts.'
          type: string
        yard:
          description: What it builds and repairs. Editorial.
          type: string
        highport:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether it has a part in orbit. Null unless the ruleset is `mongoose2`.
        berthing:
          anyOf:
          - type: integer
          - type: 'null'
          description: What a berth costs, in credits. Null unless the ruleset is `mongoose2`.
      required:
      - code
      - label
      - fuel
      - yard
      - highport
      - berthing
      title: Starport
      type: object
    StarportRow:
      description: A class of starport, and its bases.
      properties:
        starport:
          $ref: '#/components/schemas/Starport'
        throws:
          description: The results of 2D that give it. A DM can pass 2 or 12, which counts as that.
          items:
            type: integer
          type: array
        naval_base:
          anyOf:
          - type: integer
          - type: 'null'
          description: The target on 2D. Null where there is never one.
        scout_base:
          anyOf:
          - type: integer
          - type: 'null'
          description: The target on 2D. Null where there is never one.
        targets:
          description: All that the ruleset throws for at such a port.
          items:
            $ref: '#/components/schemas/TargetRow'
          type: array
        berthing:
          anyOf:
          - type: integer
          - type: 'null'
          description: The price of a berth in credits, for each pip of 1D. Null where the ruleset has
            none.
      required:
      - starport
      - throws
      - naval_base
      - scout_base
      - targets
      - berthing
      title: StarportRow
      type: object
    StepRow:
      description: One throw of a ruleset's procedure.
      properties:
        throw:
          description: Its name, as in a world's `throws`.
          type: string
        rule:
          description: In words. Editorial.
          type: string
      required:
      - throw
      - rule
      title: StepRow
      type: object
    Stop:
      description: A world on a journey.
      properties:
        address:
          description: In full, like `0304@0,0`.
          type: string
        name:
          description: The world's.
          type: string
        uwp:
          description: The world's.
          type: string
        jump:
          description: Parsecs from the stop before; 0 at the start.
          type: integer
        fuel:
          description: 'What is to be had: `refined` or `unrefined` at the port, `gas giant`, `water`.'
          items:
            type: string
          type: array
        zone:
          anyOf:
          - $ref: '#/components/schemas/TravelZone'
          - type: 'null'
          description: The travel zone, like `A` (amber) or `R` (red).
        arrives:
          anyOf:
          - type: string
          - type: 'null'
          description: '`DDD-YYYY`, a week after leaving the stop before. Null at the start, and without
            `date`.'
        departs:
          anyOf:
          - type: string
          - type: 'null'
          description: A week after arriving, or `date` at the start. Null at the end, and without `date`.
      required:
      - address
      - name
      - uwp
      - jump
      - fuel
      - zone
      - arrives
      - departs
      title: Stop
      type: object
    Subsector:
      description: 8 by 10 hexes.
      properties:
        address:
          description: In full, like `0,0` or `A@0,0`.
          type: string
        name:
          description: As thrown, or as the request or an atlas gives it.
          type: string
        worlds:
          description: In hex order.
          items:
            $ref: '#/components/schemas/World'
          type: array
        routes:
          description: Every route with an end here.
          items:
            $ref: '#/components/schemas/Route'
          type: array
        adjacent:
          $ref: '#/components/schemas/Adjacent'
        unsurveyed:
          description: Only an import or an atlas has any.
          items:
            $ref: '#/components/schemas/UnsurveyedWorld'
          type: array
        links:
          description: The routes that an atlas's files draw, with an end here.
          items:
            $ref: '#/components/schemas/AtlasLink'
          type: array
        polities:
          description: Those with a world or a hex here, by code. Empty without `politics` or given allegiances.
          items:
            $ref: '#/components/schemas/Polity'
          type: array
        borders:
          description: Those of its polities.
          items:
            $ref: '#/components/schemas/Border'
          type: array
      required:
      - address
      - name
      - worlds
      - routes
      - adjacent
      - unsurveyed
      - links
      - polities
      - borders
      title: Subsector
      type: object
    SubsectorAnswer:
      description: A subsector.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        subsector:
          $ref: '#/components/schemas/Subsector'
      required:
      - universe
      - subsector
      title: SubsectorAnswer
      type: object
    Surface:
      description: A world's terrain and settlements, on Traveller's unfolded icosahedron.
      properties:
        world:
          $ref: '#/components/schemas/Place'
        edge:
          description: 'The hexes along a triangle''s edge: the size digit, held to 10.'
          type: integer
        terrains:
          description: Those that the world has, the most widespread first.
          items:
            $ref: '#/components/schemas/Terrain'
          type: array
        starport:
          anyOf:
          - $ref: '#/components/schemas/Landmark'
          - type: 'null'
          description: Null at class X.
        settlements:
          description: The largest first.
          items:
            $ref: '#/components/schemas/Settlement'
          type: array
        rural:
          anyOf:
          - type: integer
          - type: 'null'
          description: Those who live in places too small or too many to list. Null above population F.
        ruins:
          description: What is left on a world of population 0. Empty on any other.
          items:
            $ref: '#/components/schemas/Landmark'
          type: array
        cells:
          description: There are 10 × edge² + 2, or none in an asteroid complex.
          items:
            $ref: '#/components/schemas/Cell'
          type: array
        geography:
          description: Up to six named lands and then six waters, the largest first. Empty on a dry world.
          items:
            $ref: '#/components/schemas/Expanse'
          type: array
      required:
      - world
      - edge
      - terrains
      - starport
      - settlements
      - rural
      - ruins
      - cells
      - geography
      title: Surface
      type: object
    SurfaceAnswer:
      description: A world's surface.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        surface:
          $ref: '#/components/schemas/Surface'
      required:
      - universe
      - surface
      title: SurfaceAnswer
      type: object
    SystemAnswer:
      description: A star system.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        system:
          $ref: '#/components/schemas/StarSystem'
      required:
      - universe
      - system
      title: SystemAnswer
      type: object
    T5:
      description: The fields of a Traveller 5 sector file. Any of them may be null in an imported world.
      properties:
        remarks:
          anyOf:
          - items:
              type: string
            type: array
          - type: 'null'
          description: Trade codes by T5's criteria, then `O:hex` or `Mr` for a captive government.
        importance:
          anyOf:
          - type: integer
          - type: 'null'
          description: The importance extension, {Ix}.
        economic:
          anyOf:
          - type: string
          - type: 'null'
          description: 'The economic extension, (Ex): resources, labour, infrastructure, efficiency.'
        cultural:
          anyOf:
          - type: string
          - type: 'null'
          description: 'The cultural extension, [Cx]: heterogeneity, acceptance, strangeness, symbols.'
        resource_units:
          anyOf:
          - type: integer
          - type: 'null'
          description: RU, the product of the economic extension.
        nobility:
          anyOf:
          - type: string
          - type: 'null'
          description: The letters of its nobles' ranks.
        bases:
          anyOf:
          - type: string
          - type: 'null'
          description: Base letters, like `NS`.
        zone:
          anyOf:
          - type: string
          - type: 'null'
          description: The travel zone, like `A` (amber) or `R` (red).
        pbg:
          anyOf:
          - type: string
          - type: 'null'
          description: Population multiplier, planetoid belts, gas giants.
        worlds:
          anyOf:
          - type: integer
          - type: 'null'
          description: How many worlds the system has.
        allegiance:
          anyOf:
          - type: string
          - type: 'null'
          description: The code of its state.
        stars:
          anyOf:
          - type: string
          - type: 'null'
          description: Brightest first, like `K1 V M4 V`.
      required:
      - remarks
      - importance
      - economic
      - cultural
      - resource_units
      - nobility
      - bases
      - zone
      - pbg
      - worlds
      - allegiance
      - stars
      title: T5
      type: object
    Tables:
      description: The tables of a ruleset, with a label for every value that can be thrown.
      properties:
        name:
          description: The value for `rules`.
          type: string
        description:
          description: Editorial.
          type: string
        occurrence:
          description: A row for each density.
          items:
            $ref: '#/components/schemas/OccurrenceRow'
          type: array
        starports:
          description: A row for each class.
          items:
            $ref: '#/components/schemas/StarportRow'
          type: array
        routes:
          description: A row for each pair of classes.
          items:
            $ref: '#/components/schemas/RouteRow'
          type: array
        size:
          description: A row for each digit.
          items:
            $ref: '#/components/schemas/Size'
          type: array
        atmosphere:
          description: A row for each digit.
          items:
            $ref: '#/components/schemas/Atmosphere'
          type: array
        hydrographics:
          description: A row for each digit.
          items:
            $ref: '#/components/schemas/Hydrographics'
          type: array
        population:
          description: A row for each digit.
          items:
            $ref: '#/components/schemas/Characteristic'
          type: array
        government:
          description: A row for each digit.
          items:
            $ref: '#/components/schemas/Characteristic'
          type: array
        law:
          description: A row for each digit.
          items:
            $ref: '#/components/schemas/Law'
          type: array
        tech:
          description: A row for each digit.
          items:
            $ref: '#/components/schemas/Characteristic'
          type: array
        modifiers:
          description: The DMs that one characteristic puts on another's throw.
          items:
            $ref: '#/components/schemas/ModifierRow'
          type: array
        trade_codes:
          description: Those of this ruleset.
          items:
            $ref: '#/components/schemas/TradeCodeRow'
          type: array
        tilt:
          description: A row for each digit.
          items:
            $ref: '#/components/schemas/Tilt'
          type: array
        temperature:
          description: A row for each step.
          items:
            $ref: '#/components/schemas/Temperature'
          type: array
        severity:
          description: A row for each severity of weather.
          items:
            $ref: '#/components/schemas/SeverityRow'
          type: array
        weather_kinds:
          description: The values of a weather event's `kind`.
          items:
            type: string
          type: array
        title:
          description: The game and its edition. Editorial.
          type: string
        procedure:
          description: In the order of throwing.
          items:
            $ref: '#/components/schemas/StepRow'
          type: array
        least_tech:
          description: Empty where the ruleset asks for none.
          items:
            $ref: '#/components/schemas/LeastTechRow'
          type: array
        trade:
          $ref: '#/components/schemas/TradeTables'
      required:
      - name
      - description
      - occurrence
      - starports
      - routes
      - size
      - atmosphere
      - hydrographics
      - population
      - government
      - law
      - tech
      - modifiers
      - trade_codes
      - tilt
      - temperature
      - severity
      - weather_kinds
      - title
      - procedure
      - least_tech
      - trade
      title: Tables
      type: object
    TargetRow:
      description: Something that a starport has when a throw of 2D plus DMs meets the target.
      properties:
        throw:
          description: Like `naval base`.
          type: string
        target:
          description: On 2D.
          type: integer
      required:
      - throw
      - target
      title: TargetRow
      type: object
    Temperature:
      description: A step on the temperature table, from 0 to C.
      properties:
        code:
          description: 'The eHex digit: 0-9, then A for 10 and so on, with no I and no O.'
          type: string
        value:
          description: The digit as a number.
          type: integer
        label:
          description: What it means, in a few words. Editorial.
          type: string
        fahrenheit:
          description: In degrees.
          type: integer
        celsius:
          description: In degrees.
          type: integer
      required:
      - code
      - value
      - label
      - fahrenheit
      - celsius
      title: Temperature
      type: object
    Territory:
      description: One of the states of a world in disunion.
      properties:
        name:
          description: What it calls itself.
          type: string
        government:
          $ref: '#/components/schemas/Characteristic'
        law:
          $ref: '#/components/schemas/Law'
      required:
      - name
      - government
      - law
      title: Territory
      type: object
    TerritoryStance:
      description: One of the states of a world in disunion, and where it stands.
      properties:
        name:
          description: As in the world's `government.territories`.
          type: string
        ruler:
          description: The name of whoever heads it.
          type: string
        title:
          description: That ruler's.
          type: string
        form:
          description: The form that its government digit takes, like `parliament`.
          type: string
        stance:
          $ref: '#/components/schemas/Welcome'
          description: Towards offworlders.
        rival:
          description: The territory that it quarrels with most.
          type: string
        description:
          description: What it wants from its rival, and from visitors. Editorial.
          type: string
      required:
      - name
      - ruler
      - title
      - form
      - stance
      - rival
      - description
      title: TerritoryStance
      type: object
    Throw:
      description: One throw of the dice that made a world.
      properties:
        name:
          description: What it decided, like `atmosphere`.
          type: string
        dice:
          description: The faces, each from 1 to 6.
          items:
            type: integer
          type: array
        modifier:
          description: All DMs together.
          type: integer
        result:
          description: The dice plus the modifier, held to the rule's floor and cap.
          type: integer
      required:
      - name
      - dice
      - modifier
      - result
      title: Throw
      type: object
    ThrowsAnswer:
      description: The throws that made a world, in order.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        world:
          $ref: '#/components/schemas/Place'
        throws:
          description: In the order of throwing.
          items:
            $ref: '#/components/schemas/Throw'
          type: array
      required:
      - universe
      - world
      - throws
      title: ThrowsAnswer
      type: object
    Tilt:
      description: Axial tilt, which sets how far the seasons swing.
      properties:
        code:
          description: 'The eHex digit: 0-9, then A for 10 and so on, with no I and no O.'
          type: string
        value:
          description: The digit as a number.
          type: integer
        label:
          description: What it means, in a few words. Editorial.
          type: string
        degrees:
          description: A negative tilt swaps the hemispheres' seasons.
          type: integer
      required:
      - code
      - value
      - label
      - degrees
      title: Tilt
      type: object
    Trade:
      description: Where a trader does best in a sector or a subsector.
      properties:
        region:
          $ref: '#/components/schemas/Place'
        rules:
          description: 'The trade rules in force: `book2`, `cepheus` or `mongoose2`.'
          $ref: '#/components/schemas/TradeRules'
        jump:
          description: The longest run that was considered, in parsecs.
          type: integer
        runs:
          description: The best first. Both ends are in the region.
          items:
            $ref: '#/components/schemas/Run'
          type: array
        mains:
          description: The largest first.
          items:
            $ref: '#/components/schemas/Main'
          type: array
        ship:
          anyOf:
          - $ref: '#/components/schemas/Ship'
          - type: 'null'
          description: The party's ship, for which the runs are ranked.
        total:
          description: How many runs there are, whatever the `limit`.
          type: integer
      required:
      - region
      - rules
      - jump
      - runs
      - mains
      - ship
      - total
      title: Trade
      type: object
    TradeAnswer:
      description: A region's best runs, and its mains.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        trade:
          $ref: '#/components/schemas/Trade'
      required:
      - universe
      - trade
      title: TradeAnswer
      type: object
    TradeCodeRow:
      description: A trade code. A world has it when it meets every criterion.
      properties:
        code:
          description: Like `Ag`.
          type: string
        label:
          description: Editorial.
          type: string
        criteria:
          description: What the world must meet.
          items:
            $ref: '#/components/schemas/Criterion'
          type: array
      required:
      - code
      - label
      - criteria
      title: TradeCodeRow
      type: object
    TradeTables:
      description: A ruleset's own trade rules.
      properties:
        name:
          description: The value for `trade_rules`.
          type: string
        goods:
          description: By code.
          items:
            $ref: '#/components/schemas/GoodRow'
          type: array
        price_dice:
          description: How many dice are thrown for a price.
          type: integer
        prices:
          description: From the lowest result.
          items:
            $ref: '#/components/schemas/PriceRow'
          type: array
        fares:
          description: For a jump of 1 parsec, of 2, and so on to 6.
          items:
            $ref: '#/components/schemas/TripFares'
          type: array
        ships:
          description: Each type in its standard figures.
          items:
            $ref: '#/components/schemas/Ship'
          type: array
      required:
      - name
      - goods
      - price_dice
      - prices
      - fares
      - ships
      title: TradeTables
      type: object
    TrafficThrow:
      description: The dice behind the later rules' traffic.
      properties:
        kind:
          description: A passage, a size of lot (`major`, `minor` or `incidental`), `mail`, or `freight`
            in bulk.
          type: string
        dice:
          description: The 2D that say how many `count_dice` are thrown. Empty where the starport says
            it.
          items:
            type: integer
          type: array
        dm:
          description: All that is added to `dice`.
          type: integer
        count_dice:
          description: Their total is the number of passengers, lots, containers or tons.
          items:
            type: integer
          type: array
        times:
          description: What that total is multiplied by.
          type: integer
      required:
      - kind
      - dice
      - dm
      - count_dice
      - times
      title: TrafficThrow
      type: object
    Trip:
      description: A flight from the main world, under thrust all the way and ending at rest.
      properties:
        kind:
          $ref: '#/components/schemas/TripKind'
        body:
          anyOf:
          - type: string
          - type: 'null'
          description: The name of the body that it leads to. Null for the jump limit.
        km:
          description: Between two orbits, a typical distance.
          type: integer
        hours:
          description: At 1, 2, 3, 4, 5 and 6 G, to a hundredth of an hour.
          items:
            type: number
          type: array
      required:
      - kind
      - body
      - km
      - hours
      title: Trip
      type: object
    TripFares:
      description: What one jump of some length earns.
      properties:
        high:
          description: For one traveller.
          type: integer
        middle:
          description: For one traveller.
          type: integer
        basic:
          anyOf:
          - type: integer
          - type: 'null'
          description: For one traveller. Null where the rules have no basic passage.
        low:
          description: For one traveller.
          type: integer
        freight:
          description: For a ton.
          type: integer
      required:
      - high
      - middle
      - basic
      - low
      - freight
      title: TripFares
      type: object
    TripKind:
      description: What a trip from the main world leads to.
      enum:
      - jump limit
      - gas giant
      - outpost
      title: TripKind
      type: string
    Ultraviolet:
      description: How much of a star's light is ultraviolet. The Sun's share is moderate.
      enum:
      - none
      - weak
      - moderate
      - strong
      - extreme
      title: Ultraviolet
      type: string
    UniverseSettings:
      description: All that decides a universe.
      properties:
        version:
          description: The generator's version, which the URL names.
          type: integer
        seed:
          description: The text that names the universe.
          type: string
        rules:
          description: '`classic`, `book77`, `book81`, `cepheus` or `mongoose2`.'
          $ref: '#/components/schemas/Rules'
        density:
          $ref: '#/components/schemas/Density'
        edit:
          anyOf:
          - type: string
          - type: 'null'
          description: The edits in force, in their plain form, with those made by `name`, `uwp` and `climate`.
        climates:
          $ref: '#/components/schemas/Climates'
        politics:
          description: Whether polities and zones are thrown.
          type: boolean
        atlas:
          anyOf:
          - type: string
          - type: 'null'
          description: 'The atlas in force: its name, or its packed form. An import gives its file''s
            here, or null for one too large to pack.'
        beyond:
          $ref: '#/components/schemas/Beyond'
        trade_rules:
          anyOf:
          - $ref: '#/components/schemas/TradeRules'
          - type: 'null'
          description: '`book2`, `cepheus` or `mongoose2`, or null for the ruleset''s own.'
        ship:
          anyOf:
          - type: string
          - type: 'null'
          description: The party's ship, in its plain form.
      required:
      - version
      - seed
      - rules
      - density
      - edit
      - climates
      - politics
      - atlas
      - beyond
      - trade_rules
      - ship
      title: UniverseSettings
      type: object
    UnsurveyedWorld:
      description: An imported world whose UWP has unknown digits, as its file gave it.
      properties:
        address:
          description: In full, like `0304@0,0`.
          type: string
        name:
          anyOf:
          - type: string
          - type: 'null'
          description: Null if its file gives none.
        uwp:
          description: With `?` for an unknown digit.
          type: string
        t5:
          $ref: '#/components/schemas/T5'
      required:
      - address
      - name
      - uwp
      - t5
      title: UnsurveyedWorld
      type: object
    Vessel:
      description: A ship other than the party's.
      properties:
        name:
          description: Two ships may share one, though seldom at one world.
          type: string
        type:
          description: On the timetable `liner`, `merchant`, `free-trader`, `far-trader` or `scout`. The
            encounter tables have more, like `yacht`.
          type: string
        flag:
          anyOf:
          - type: string
          - type: 'null'
          description: The name of its home's polity, or else of its home. Null for a pirate or another
            foe.
        captain:
          $ref: '#/components/schemas/Captain'
        business:
          description: What it is about on this trip. Editorial.
          type: string
      required:
      - name
      - type
      - flag
      - captain
      - business
      title: Vessel
      type: object
    Visibility:
      description: Excellent is to the horizon, good 10 km, moderate 2 km, poor 200 m and nil a few paces.
      enum:
      - excellent
      - good
      - moderate
      - poor
      - nil
      title: Visibility
      type: string
    Voyage:
      description: The log of a journey in the party's ship, trading at each stop.
      properties:
        ship:
          $ref: '#/components/schemas/Ship'
          description: As it sets out.
        days:
          description: From the first departure to the last arrival.
          type: integer
        profit:
          description: Of all the legs.
          type: integer
        balance:
          description: The funds at the end.
          type: integer
        legs:
          description: In order. There are none if it ends where it starts and calls nowhere.
          items:
            $ref: '#/components/schemas/VoyageLeg'
          type: array
      required:
      - ship
      - days
      - profit
      - balance
      - legs
      title: Voyage
      type: object
    VoyageAnswer:
      description: A voyage.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        voyage:
          $ref: '#/components/schemas/Voyage'
      required:
      - universe
      - voyage
      title: VoyageAnswer
      type: object
    VoyageLeg:
      description: One jump, with the loading before it and the sales after it.
      properties:
        start:
          $ref: '#/components/schemas/Place'
        end:
          $ref: '#/components/schemas/Place'
        parsecs:
          description: The length of the jump.
          type: integer
        departs:
          description: '`DDD-YYYY`. The load comes from this day''s market at `start`.'
          type: string
        arrives:
          description: A week later. The sales, the encounter and the weather are this day's, at `end`.
          type: string
        load:
          $ref: '#/components/schemas/Load'
        sales:
          description: Of all the lawful cargo, unless nobody lives at `end`.
          items:
            $ref: '#/components/schemas/Sale'
          type: array
        income:
          description: The load's freight, mail and fares, and the sales.
          type: integer
        costs:
          description: The load's.
          type: integer
        profit:
          description: '`income` less `costs`. A loss is negative.'
          type: integer
        balance:
          description: The funds after the sales. A debt is negative.
          type: integer
        encounter:
          anyOf:
          - $ref: '#/components/schemas/SpaceEncounter'
          - type: 'null'
          description: Null when nothing is met on the way in.
        weather:
          $ref: '#/components/schemas/Day'
          description: 'Where the ship puts down: the starport, or else the largest settlement, or else
            a ruin.'
      required:
      - start
      - end
      - parsecs
      - departs
      - arrives
      - load
      - sales
      - income
      - costs
      - profit
      - balance
      - encounter
      - weather
      title: VoyageLeg
      type: object
    Weather:
      description: A run of days at one place on a world.
      properties:
        world:
          $ref: '#/components/schemas/Place'
        hemisphere:
          $ref: '#/components/schemas/Hemisphere'
          description: The one that was asked for, or else the site's. The equator counts as north.
        place:
          anyOf:
          - type: string
          - type: 'null'
          description: The label that was asked for, trimmed and case-folded.
        climate:
          $ref: '#/components/schemas/Climate'
        next_date:
          anyOf:
          - type: string
          - type: 'null'
          description: The day after the run. Null at the end of the calendar.
        days:
          description: In order.
          items:
            $ref: '#/components/schemas/Day'
          type: array
        site:
          anyOf:
          - $ref: '#/components/schemas/Site'
          - type: 'null'
          description: The one that was asked for.
      required:
      - world
      - hemisphere
      - place
      - climate
      - next_date
      - days
      - site
      title: Weather
      type: object
    WeatherAnswer:
      description: A run of days.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        weather:
          $ref: '#/components/schemas/Weather'
      required:
      - universe
      - weather
      title: WeatherAnswer
      type: object
    WeatherEvent:
      description: Adverse weather.
      properties:
        kind:
          description: Like `dust storm`. The list may grow.
          type: string
        severity:
          $ref: '#/components/schemas/Severity'
        intensity:
          description: From 0, slight, to 10, violent.
          type: integer
        skill_dm:
          description: The DM on skill throws while it lasts, 0 to -4.
          type: integer
        hour:
          description: When it starts, 0-23.
          type: integer
        minutes:
          description: How long it lasts, 0-50. 0 is a passing moment.
          type: integer
      required:
      - kind
      - severity
      - intensity
      - skill_dm
      - hour
      - minutes
      title: WeatherEvent
      type: object
    Week:
      description: Weeks begin on day 002, and day 001 belongs to the first.
      properties:
        start:
          description: Its first day, `DDD-YYYY`.
          type: string
        end:
          description: Its last day.
          type: string
      required:
      - start
      - end
      title: Week
      type: object
    Welcome:
      description: How a territory treats offworlders.
      enum:
      - closed
      - wary
      - mercantile
      - open
      title: Welcome
      type: string
    WildEvent:
      description: Something met in the wild that is not an animal's row.
      properties:
        name:
          description: Editorial.
          type: string
        description:
          description: What happens, and any throw that it calls for. Editorial.
          type: string
      required:
      - name
      - description
      title: WildEvent
      type: object
    Wildlife:
      description: A world's encounter tables and notable plants.
      properties:
        world:
          $ref: '#/components/schemas/Place'
        description:
          description: What the world's creatures have in common, or why it has none. Editorial.
          type: string
        tables:
          description: One for each terrain of the surface.
          items:
            $ref: '#/components/schemas/AnimalTable'
          type: array
        flora:
          description: The notable plants.
          items:
            $ref: '#/components/schemas/Plant'
          type: array
      required:
      - world
      - description
      - tables
      - flora
      title: Wildlife
      type: object
    Wind:
      description: Calm is under 5 km/h, light under 20, fresh under 40 and strong under 60. Vacuum has
        none.
      enum:
      - none
      - calm
      - light
      - fresh
      - strong
      - gale
      title: Wind
      type: string
    World:
      description: The main world of a hex.
      properties:
        address:
          description: Hex and sector, like `0304@0,0`.
          type: string
        hex:
          description: Column and row in its sector, like `0304`.
          type: string
        sector:
          description: Like `0,0`.
          type: string
        subsector:
          description: A letter from A to P.
          type: string
        x:
          description: 'On TravellerMap''s plane: 32 * sector x + column - 1.'
          type: integer
        y:
          description: 'On TravellerMap''s plane: 40 * sector y + row - 40.'
          type: integer
        name:
          description: As thrown, or as an edit or an atlas gives it.
          type: string
        uwp:
          description: The Universal World Profile, like `E572366-5`.
          type: string
        starport:
          $ref: '#/components/schemas/Starport'
        bases:
          description: '`naval` and `scout`; `pirate` under `cepheus`; `military` and `corsair` under
            `mongoose2`. Imported worlds have others.'
          items:
            $ref: '#/components/schemas/BaseKind'
          type: array
        size:
          $ref: '#/components/schemas/Size'
        atmosphere:
          $ref: '#/components/schemas/Atmosphere'
        hydrographics:
          $ref: '#/components/schemas/Hydrographics'
        population:
          $ref: '#/components/schemas/Population'
        government:
          $ref: '#/components/schemas/Government'
        law:
          $ref: '#/components/schemas/Law'
        tech:
          $ref: '#/components/schemas/Characteristic'
        trade_codes:
          description: By the ruleset's criteria, sorted.
          items:
            $ref: '#/components/schemas/TradeCode'
          type: array
        climate:
          $ref: '#/components/schemas/Climate'
        t5:
          $ref: '#/components/schemas/T5'
        description:
          description: A few sentences to read aloud. Editorial.
          type: string
        gas_giants:
          anyOf:
          - type: integer
          - type: 'null'
          description: How many its system has. Null where an atlas leaves it unknown.
        belts:
          anyOf:
          - type: integer
          - type: 'null'
          description: How many planetoid belts its system has. Null where an atlas leaves it unknown.
        zone:
          anyOf:
          - $ref: '#/components/schemas/TravelZone'
          - type: 'null'
          description: The travel zone, like `A` (amber) or `R` (red). Null is green.
        allegiance:
          anyOf:
          - type: string
          - type: 'null'
          description: The code of its state, or `Na` for none. Null where an atlas leaves it empty.
        note:
          anyOf:
          - type: string
          - type: 'null'
          description: The referee's own, from an edit or an atlas.
        polity:
          anyOf:
          - $ref: '#/components/schemas/Allegiance'
          - type: 'null'
          description: The state that its allegiance stands for. Null for a world that belongs to none.
        zone_reason:
          anyOf:
          - $ref: '#/components/schemas/ZoneReason'
          - type: 'null'
          description: Null for a green zone, and for one that an edit or an atlas gives.
      required:
      - address
      - hex
      - sector
      - subsector
      - x
      - y
      - name
      - uwp
      - starport
      - bases
      - size
      - atmosphere
      - hydrographics
      - population
      - government
      - law
      - tech
      - trade_codes
      - climate
      - t5
      - description
      - gas_giants
      - belts
      - zone
      - allegiance
      - note
      - polity
      - zone_reason
      title: World
      type: object
    WorldAnswer:
      description: A world.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        world:
          $ref: '#/components/schemas/World'
      required:
      - universe
      - world
      title: WorldAnswer
      type: object
    WorldKind:
      description: What a map draws a world as.
      enum:
      - water
      - garden
      - ice
      - desert
      - airless
      - hostile
      - belt
      - unsurveyed
      title: WorldKind
      type: string
    WorldsAnswer:
      description: The worlds that pass the filters.
      properties:
        universe:
          $ref: '#/components/schemas/UniverseSettings'
        total:
          description: How many pass the filters, whatever the `limit`.
          type: integer
        worlds:
          description: In hex order, unless sorted.
          items:
            $ref: '#/components/schemas/World'
          type: array
      required:
      - universe
      - total
      - worlds
      title: WorldsAnswer
      type: object
    ZoneCause:
      description: What in a world's UWP earned it a travel zone.
      enum:
      - atmosphere
      - anarchy
      - war
      - dictator
      - lawlessness
      - repression
      title: ZoneCause
      type: string
    ZoneReason:
      description: Why travellers are warned off a world.
      properties:
        cause:
          $ref: '#/components/schemas/ZoneCause'
        label:
          description: A phrase to follow "Amber zone:" or "Red zone:". Editorial.
          type: string
      required:
      - cause
      - label
      title: ZoneReason
      type: object
    ImportForm:
      description: A sector file, and the metadata that goes with it.
      properties:
        file:
          type: string
          format: binary
          description: Its worlds, in any format that an import reads.
        metadata:
          type: string
          format: binary
          description: TravellerMap's XML.
      required:
      - file
      title: ImportForm
      type: object
  parameters:
    seed:
      name: seed
      in: path
      description: 'Names the universe. Any text of 1 to 64 characters, case-sensitive, with no `/`, control
        character or space at either end. Or a campaign''s token, which holds a seed and its options:
        those given beside it override its own, and `edit` adds to its edits.'
      required: true
      example: '1977'
      schema:
        type: string
        pattern: ^(?:[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000/](?:[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff/]{0,62}[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
          \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000/])?|~c1[-A-Za-z0-9_~]{62,})$
        maxLength: 60000
        not:
          pattern: ^\.\.?$
    sector:
      name: sector
      in: path
      description: A sector, `x,y`, each from -999 to 999. +x is trailing and +y is rimward. One of an
        atlas may be given by name.
      required: true
      example: 0,0
      schema:
        type: string
        pattern: ^(?:-?[0-9]{1,3},-?[0-9]{1,3}|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,.+0-9-][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]+)$
        maxLength: 64
    subsector:
      name: subsector
      in: path
      description: 'A subsector: a letter from A to P or its name, with `@x,y` outside sector 0,0.'
      required: true
      example: A
      schema:
        type: string
        pattern: ^(?:[A-Pa-p](?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[A-Pa-p]@[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
          \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,.+0-9-][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]+|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
          \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,.+0-9-][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]+(?:@(?:-?[0-9]{1,3},-?[0-9]{1,3}|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
          \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,.+0-9-][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]+))?)$
        maxLength: 64
    hex:
      name: hex
      in: path
      description: A hex like `0304`, or a world's name in any case, with `@x,y` outside sector 0,0.
      required: true
      example: '0304'
      schema:
        type: string
        pattern: ^(?:(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?|[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
          \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/0-9][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/]*(?:@-?[0-9]{1,3},-?[0-9]{1,3})?)|(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)@[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
          \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000@/,.+0-9-][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff@/,]+)$
        maxLength: 64
    rules:
      name: rules
      in: query
      description: 'The ruleset: `classic` follows the articles, `book77` and `book81` are Book 3 of 1977
        and 1981, `cepheus` is the Cepheus Engine, and `mongoose2` Mongoose''s second edition. The default
        is a token''s own, or else `classic`.'
      allowEmptyValue: true
      schema:
        $ref: '#/components/schemas/Rules'
    density:
      name: density
      in: query
      description: 'How many hexes hold a world: from one in six (`rift`) to four in six (`dense`). The
        default is a token''s own, or else `standard`.'
      allowEmptyValue: true
      schema:
        $ref: '#/components/schemas/Density'
    edit:
      name: edit
      in: query
      description: Up to 4,000 edits, joined by `;`, each `hex:name:uwp:climate`. An empty or missing
        part stays as thrown, and `hex:-` empties the hex. After the climate may come any of `:bases=`,
        `:zone=`, `:gas_giants=`, `:allegiance=`, `:note=`, and `:reset=` with fields whose earlier edits
        are to go. `0304-0608` adds a lane, and `0304-0203:-` removes one. `A:Far Reach` names a subsector,
        and `0,0:Far Reach` a sector. For example, `0304:Haven:B572666-9;0506:-`.
      allowEmptyValue: true
      x-example: 0304:Haven:B572666-9;0506:-
      schema:
        anyOf:
        - type: string
          pattern: '^ *(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?(?:
            *(?::[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]{0,40}(?::(?: *[A-EXa-ex](?:
            *[0-9A-HJ-NP-Za-hj-np-z]){6}(?: *-)? *[0-9A-HJ-NP-Za-hj-np-z] *)?(?::(?: *[0-9Aa] *[0-9A-Ca-c]
            *)?(?::(?:bases=[CDEKMNORSTVWcdekmnorstvw]{0,6}|zone=[ARGarg]?|gas_giants=[0-9]|allegiance=(?:[A-Za-z0-9]{2}){1,2}|note=[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]{0,1000}|reset=(?:name|uwp|climate|bases|zone|gas_giants|allegiance|note)(?:,(?:name|uwp|climate|bases|zone|gas_giants|allegiance|note))*))*)?)?)?|-(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?(?::-)?)|(?:[A-Pa-p](?:@-?[0-9]{1,3},-?[0-9]{1,3})?|-?[0-9]{1,3},-?[0-9]{1,3}):[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]{0,40})?(?:;
            *(?:(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?(?:
            *(?::[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]{0,40}(?::(?: *[A-EXa-ex](?:
            *[0-9A-HJ-NP-Za-hj-np-z]){6}(?: *-)? *[0-9A-HJ-NP-Za-hj-np-z] *)?(?::(?: *[0-9Aa] *[0-9A-Ca-c]
            *)?(?::(?:bases=[CDEKMNORSTVWcdekmnorstvw]{0,6}|zone=[ARGarg]?|gas_giants=[0-9]|allegiance=(?:[A-Za-z0-9]{2}){1,2}|note=[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]{0,1000}|reset=(?:name|uwp|climate|bases|zone|gas_giants|allegiance|note)(?:,(?:name|uwp|climate|bases|zone|gas_giants|allegiance|note))*))*)?)?)?|-(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)(?:@-?[0-9]{1,3},-?[0-9]{1,3})?(?::-)?)|(?:[A-Pa-p](?:@-?[0-9]{1,3},-?[0-9]{1,3})?|-?[0-9]{1,3},-?[0-9]{1,3}):[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]{0,40})?)*$'
          not:
            pattern: '[^\u0000-\uffff]'
        - type: 'null'
    climates:
      name: climates
      in: query
      description: '`mild` keeps inhabited worlds with breathable air liveable all year, and halves the
        swings of the others. `fitted` makes the climate of a given world agree with its seas and its
        remarks. The default is `fitted` with an atlas or an import, and otherwise `article`.'
      allowEmptyValue: true
      schema:
        $ref: '#/components/schemas/Climates'
    politics:
      name: politics
      in: query
      description: Add polities, their borders, and amber and red zones. The default is a token's own,
        or else `false`.
      allowEmptyValue: true
      schema:
        type: boolean
    atlas:
      name: atlas
      in: query
      description: 'Given sectors, in place of the seed''s: a name that `/atlases` lists, or `universe.atlas`
        from an import. An address with no `@` then lies in the atlas''s sector, if it has only one, and
        a sector''s name or abbreviation may follow `@`.'
      allowEmptyValue: true
      schema:
        anyOf:
        - type: string
          pattern: ^(?:[A-Za-z0-9][-A-Za-z0-9_]{0,39}|~[-A-Za-z0-9_]+)$
          maxLength: 49152
        - type: 'null'
    beyond:
      name: beyond
      in: query
      description: 'What surrounds an atlas: `empty` space, or the worlds of the `seed`. With `fill`,
        they also fill each subsector in which its files have no world. The default is a token''s own,
        or else `empty`.'
      allowEmptyValue: true
      schema:
        $ref: '#/components/schemas/Beyond'
    trade_rules:
      name: trade_rules
      in: query
      description: Whose goods, prices and fares apply. By default the ruleset's own, which is `book2`
        for `classic`, `book77` and `book81`.
      allowEmptyValue: true
      schema:
        anyOf:
        - $ref: '#/components/schemas/TradeRules'
        - type: 'null'
    ship:
      name: ship
      in: query
      description: 'The party''s ship: one of `scout`, `free-trader`, `far-trader`, `merchant`, `liner`,
        then any figures that differ, each like `:hold=50`. They are `name`, `tons`, `jump`, `hold`, `staterooms`,
        `low_berths`, `price`, `salaries`, `skill`, `steward`, `funds`, `mortgage`, `armed`, `cargo`.
        For example, `far-trader:hold=50:funds=250000`.'
      allowEmptyValue: true
      x-example: far-trader:hold=50:funds=250000
      schema:
        anyOf:
        - type: string
          pattern: ^(?:scout|free-trader|far-trader|merchant|liner)(?::(?:name=[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]{0,40}|(?:tons|jump|hold|staterooms|low_berths|price|salaries|skill|steward|funds)=-?[0-9]{1,9}|(?:mortgage|armed)=(?:true|false)|cargo=([0-6][1-6])x([1-9][0-9]{0,4})(?:@([0-9]{1,8}))?(?:,([0-6][1-6])x([1-9][0-9]{0,4})(?:@([0-9]{1,8}))?)*))*$
          not:
            pattern: '[^\u0000-\uffff]'
        - type: 'null'
    name:
      name: name
      in: query
      description: 'Your own name for the world: 1 to 40 characters, with no `:`, `;`, control character
        or character beyond U+FFFF. For example, `Nadir Prime`.'
      allowEmptyValue: true
      x-example: Nadir Prime
      schema:
        type: string
        pattern: ^[ \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]*[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff
          \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000:;][^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff:;]*$
        maxLength: 40
        not:
          pattern: '[^\u0000-\uffff]|^ *- *$'
    uwp:
      name: uwp
      in: query
      description: Your own profile for the world. It puts a world in the hex, whether or not there was
        one. For example, `E572366-5`.
      allowEmptyValue: true
      x-example: E572366-5
      schema:
        type: string
        pattern: '^ *[A-EXa-ex](?: *[0-9A-HJ-NP-Za-hj-np-z]){6}(?: *-)? *[0-9A-HJ-NP-Za-hj-np-z] *$'
    climate:
      name: climate
      in: query
      description: 'Your own climate for the world: a digit for tilt, 0-A, and one for temperature, 0-C.
        For example, `52`.'
      allowEmptyValue: true
      x-example: '52'
      schema:
        type: string
        pattern: ^ *[0-9Aa] *[0-9A-Ca-c] *$
    routes:
      name: routes
      in: query
      description: '`charted` leaves out a long route that shorter ones replace; `all` keeps it. `none`
        leaves out every lane, but not an atlas''s links.'
      allowEmptyValue: true
      schema:
        $ref: '#/components/schemas/RouteSet'
        default: charted
    style:
      name: style
      in: query
      description: 'For maps: dark for a screen, or for print.'
      allowEmptyValue: true
      schema:
        $ref: '#/components/schemas/Style'
        default: screen
    starport:
      name: starport
      in: query
      description: Worlds with any of these starports.
      allowEmptyValue: true
      explode: false
      schema:
        type: array
        items:
          $ref: '#/components/schemas/StarportClass'
        maxItems: 32
    trade:
      name: trade
      in: query
      description: Worlds with all of these codes of the ruleset.
      allowEmptyValue: true
      explode: false
      schema:
        type: array
        items:
          $ref: '#/components/schemas/TradeCode'
        maxItems: 32
    base:
      name: base
      in: query
      description: Worlds with all of these bases.
      allowEmptyValue: true
      explode: false
      schema:
        type: array
        items:
          $ref: '#/components/schemas/BaseKind'
        maxItems: 32
    q:
      name: q
      in: query
      description: Worlds whose name holds this, whatever its case, accents and apostrophes.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff]*$
        maxLength: 64
    size:
      name: size
      in: query
      description: Worlds whose size digit has this value, like `12` or `C`, or lies in a range like `10-12`
        or `12+`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])(?:-(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])|[+
          ])?$
    atmosphere:
      name: atmosphere
      in: query
      description: Worlds whose atmosphere digit has this value, like `12` or `C`, or lies in a range
        like `10-12` or `12+`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])(?:-(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])|[+
          ])?$
    hydrographics:
      name: hydrographics
      in: query
      description: Worlds whose hydrographics digit has this value, like `12` or `C`, or lies in a range
        like `10-12` or `12+`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])(?:-(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])|[+
          ])?$
    population:
      name: population
      in: query
      description: Worlds whose population digit has this value, like `12` or `C`, or lies in a range
        like `10-12` or `12+`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])(?:-(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])|[+
          ])?$
    government:
      name: government
      in: query
      description: Worlds whose government digit has this value, like `12` or `C`, or lies in a range
        like `10-12` or `12+`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])(?:-(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])|[+
          ])?$
    law:
      name: law
      in: query
      description: Worlds whose law digit has this value, like `12` or `C`, or lies in a range like `10-12`
        or `12+`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])(?:-(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])|[+
          ])?$
    tech:
      name: tech
      in: query
      description: Worlds whose tech digit has this value, like `12` or `C`, or lies in a range like `10-12`
        or `12+`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])(?:-(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])|[+
          ])?$
    temperature:
      name: temperature
      in: query
      description: Worlds whose temperature digit has this value, like `12` or `C`, or lies in a range
        like `10-12` or `12+`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-0]?[0-9]|1[0-2]|[ABCabc])(?:-(?:[0-0]?[0-9]|1[0-2]|[ABCabc])|[+ ])?$
    gas_giants:
      name: gas_giants
      in: query
      description: Worlds whose number of gas giants has this value, like `12` or `C`, or lies in a range
        like `10-12` or `12+`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])(?:-(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])|[+
          ])?$
    belts:
      name: belts
      in: query
      description: Worlds whose number of belts has this value, like `12` or `C`, or lies in a range like
        `10-12` or `12+`.
      allowEmptyValue: true
      schema:
        type: string
        pattern: ^(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])(?:-(?:[0-2]?[0-9]|3[0-3]|[ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjklmnpqrstuvwxyz])|[+
          ])?$
    zone:
      name: zone
      in: query
      description: 'Worlds in any of these travel zones: G (green), A (amber), R (red), or an atlas''s
        others.'
      allowEmptyValue: true
      explode: false
      schema:
        type: array
        items:
          $ref: '#/components/schemas/TravelZone'
        maxItems: 32
    allegiance:
      name: allegiance
      in: query
      description: Worlds with any of these codes of allegiance, like `Im` or `Na`.
      allowEmptyValue: true
      explode: false
      schema:
        type: array
        items:
          type: string
          pattern: ^(?:[A-Za-z0-9]{2}){1,2}$
        maxItems: 32
    sort:
      name: sort
      in: query
      description: What to sort by, with `-` for descending order.
      allowEmptyValue: true
      explode: false
      schema:
        type: array
        items:
          $ref: '#/components/schemas/SortKey'
        maxItems: 32
    limit:
      name: limit
      in: query
      description: At most so many worlds, after sorting.
      allowEmptyValue: true
      schema:
        type: integer
        minimum: 1
        maximum: 10000
servers:
- url: /
