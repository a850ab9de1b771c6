paths:
  page:
    get:
      operationId: getConsole
      tags: [Platform]
      summary: Open the console
      description: The web console, which loads nothing from outside Merlon.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200':
          description: The page.
          content:
            text/html:
              schema: { type: string }
              example: <!doctype html><title>Merlon</title>
        default: { $ref: '../shared/errors.yaml#/Failure' }

  file:
    get:
      operationId: getConsoleFile
      tags: [Platform]
      summary: Get a file of the console
      description: >-
        A script or style sheet that the console uses, whose name changes with its content, or
        `licenses.md`, which credits the libraries in them.
      security: []
      x-role: public
      x-scope: none
      parameters:
        - name: file
          in: path
          required: true
          description: The file's name.
          schema: { type: string }
          example: licenses.md
      responses:
        '200':
          description: The file.
          content:
            text/plain:
              schema: { type: string }
              example: '# Licenses'
            text/javascript:
              schema: { type: string }
              example: 'export {};'
            text/css:
              schema: { type: string }
              example: 'body { margin: 0; }'
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
